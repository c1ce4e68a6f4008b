package dev.meanwhile.sdk;

import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Session;
import java.util.List;

public final class Leaderboards {

    public record Entry(long rank, String playerId, String name, long score) {}

    private final Session session;

    Leaderboards(Session session) {
        this.session = session;
    }

    public List<Entry> top(String board, int count) {
        return session.get("/v1/leaderboards/{}?limit=" + count, board).items(Entry.class);
    }

    public List<Entry> aroundMe(String board, int count) {
        return session.get("/v1/leaderboards/{}?around=me&limit=" + count, board)
                .items(Entry.class);
    }

    /** Only for a board that the game declares open to clients. */
    public void submit(String board, long score) {
        session.post(Json.object("score", score), "/v1/leaderboards/{}/scores", board);
    }
}
