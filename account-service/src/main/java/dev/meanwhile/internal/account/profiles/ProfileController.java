package dev.meanwhile.internal.account.profiles;

import dev.meanwhile.internal.account.leaderboards.Boards;
import dev.meanwhile.internal.account.leaderboards.Scores;
import dev.meanwhile.internal.account.ledger.Ledger;
import dev.meanwhile.internal.account.players.Account;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.players.Profile;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ProfileController {

    private final Players players;
    private final Ledger ledger;
    private final Boards boards;
    private final Scores scores;
    private final Clock clock;

    ProfileController(Players players, Ledger ledger, Boards boards, Scores scores, Clock clock) {
        this.players = players;
        this.ledger = ledger;
        this.boards = boards;
        this.scores = scores;
        this.clock = clock;
    }

    @GetMapping("/internal/players/{id}/profile")
    Profile profile(@PathVariable UUID id, @RequestParam(name = "boards", defaultValue = "") List<String> wanted) {
        Account account = players.require(id);
        var current = new TreeMap<String, Long>();
        for (String board : wanted) {
            boards.current(board)
                    .flatMap(season -> scores.of(season, id))
                    .ifPresent(score -> current.put(board, score));
        }
        Instant until = account.mutedUntil();
        boolean muted = account.muted() && (until == null || until.isAfter(clock.instant()));
        return new Profile(id, account.name(), ledger.inventory(id).balances(), current, muted);
    }
}
