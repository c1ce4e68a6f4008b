package dev.meanwhile.internal.account.leaderboards;

import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.internal.account.leaderboards.Standings.Standing;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.players.Score;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.format.annotation.DateTimeFormat;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Writing scores: from games' rules, from clients where a board allows it, and operators' corrections. */
@RestController
class ScoreController {

    record ClientScore(long score) {}

    record Correction(long score, @Nullable String reason) implements Audited {}

    private final Boards boards;
    private final Scores scores;
    private final Standings standings;
    private final Players players;
    private final Idempotency idempotency;
    private final TransactionTemplate transactions;
    private final Clock clock;

    ScoreController(
            Boards boards,
            Scores scores,
            Standings standings,
            Players players,
            Idempotency idempotency,
            TransactionTemplate transactions,
            Clock clock) {
        this.boards = boards;
        this.scores = scores;
        this.standings = standings;
        this.players = players;
        this.idempotency = idempotency;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** An unknown board is refused, so the score waits in its outbox until this service has the newer game too. */
    @PostMapping("/internal/scores")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void fromRules(@RequestBody List<Score> batch) {
        // Only neighbours share a commit, since the order among players decides their ties.
        int start = 0;
        for (int end = 1; end <= batch.size(); end++) {
            UUID playerId = batch.get(start).playerId();
            if (end == batch.size() || !batch.get(end).playerId().equals(playerId)) {
                receive(playerId, batch.subList(start, end));
                start = end;
            }
        }
    }

    @PostMapping("/v1/leaderboards/{board}/scores")
    Standing fromClient(
            Session session,
            @PathVariable String board,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String key,
            @RequestBody ClientScore body) {
        Instant now = clock.instant();
        Season season = Season.at(boards.require(board), now);
        if (!season.board().clientScores()) {
            throw Problem.forbidden("server_scores_only", "Only the game's rules can score on " + board + ".");
        }
        UUID playerId = session.playerId();
        Supplier<Standing> submit = () -> {
            players.lock(playerId);
            scores.submit(season, playerId, body.score(), now);
            return standings.of(season, playerId);
        };
        // Only on a sum would a retry count twice.
        return key == null && season.board().keep() != Leaderboard.Keep.SUM
                ? transactions.execute(transaction -> submit.get())
                : idempotency.once(IdempotencyKey.of(playerId, key, "score", board, body), Standing.class, submit);
    }

    @PutMapping("/admin/v1/leaderboards/{board}/scores/{playerId}")
    @Requires(Role.SUPPORT)
    Standing correct(
            @PathVariable String board,
            @PathVariable UUID playerId,
            @RequestParam @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable LocalDate date,
            @RequestBody Correction correction) {
        Season season = boards.season(board, date);
        return transactions.execute(transaction -> {
            players.lock(playerId);
            scores.set(season, playerId, correction.score(), clock.instant());
            return standings.of(season, playerId);
        });
    }

    @DeleteMapping("/admin/v1/leaderboards/{board}/scores/{playerId}")
    @Requires(Role.SUPPORT)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(
            @PathVariable String board,
            @PathVariable UUID playerId,
            @RequestParam @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable LocalDate date) {
        Season season = boards.season(board, date);
        transactions.executeWithoutResult(transaction -> {
            players.lock(playerId);
            scores.remove(season, playerId);
        });
    }

    private void receive(UUID playerId, List<Score> sent) {
        sent.stream()
                .collect(Collectors.groupingBy(score -> Season.at(boards.require(score.board()), score.at())))
                .forEach((season, inSeason) -> transactions.executeWithoutResult(transaction -> {
                    if (players.lockIfPresent(playerId)) {
                        scores.receive(season, playerId, inSeason);
                    }
                }));
    }
}
