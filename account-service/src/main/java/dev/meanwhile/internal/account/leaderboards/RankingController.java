package dev.meanwhile.internal.account.leaderboards;

import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.internal.account.leaderboards.Standings.Ranking;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.Page;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.format.annotation.DateTimeFormat;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Reading boards, for players and for operators. */
@RestController
class RankingController {

    private final Boards boards;
    private final Standings standings;

    RankingController(Boards boards, Standings standings) {
        this.boards = boards;
        this.standings = standings;
    }

    @GetMapping({"/v1/leaderboards", "/admin/v1/leaderboards"})
    Page<Leaderboard> boards() {
        return Page.all(boards.all());
    }

    @GetMapping("/v1/leaderboards/{board}")
    Ranking forPlayer(
            Session session,
            @PathVariable String board,
            @RequestParam @Nullable String around,
            @RequestParam @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable LocalDate date,
            @RequestParam @Nullable String cursor,
            @RequestParam @Nullable Integer limit) {
        boolean aroundMe = "me".equals(around);
        if (!aroundMe && StringUtils.hasLength(around)) {
            throw Problem.malformed("invalid_parameter", "A player can only ask for around=me.");
        }
        return ranking(boards.season(board, date), session.playerId(), aroundMe, cursor, limit);
    }

    @GetMapping("/admin/v1/leaderboards/{board}")
    Ranking forOperator(
            @PathVariable String board,
            @RequestParam @Nullable UUID around,
            @RequestParam @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable LocalDate date,
            @RequestParam @Nullable String cursor,
            @RequestParam @Nullable Integer limit) {
        return ranking(boards.season(board, date), around, around != null, cursor, limit);
    }

    /** A cursor comes first, so that a client can page on from a list around a player with the same query. */
    private Ranking ranking(
            Season season, @Nullable UUID playerId, boolean around, @Nullable String cursor, @Nullable Integer limit) {
        String from = TypedText.cleanOrNull(cursor);
        return around && playerId != null && from == null
                ? standings.around(season, playerId, Page.limit(limit))
                : standings.page(season, playerId, from, Page.limit(limit));
    }
}
