package dev.meanwhile.internal.platform.players;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.PostExchange;

/** What worlds ask of account-service. What can wait goes through the outbox instead. */
public interface AccountClient {

    /** Throws a 404 {@code player_not_found} if there is no such player. */
    @GetExchange("/internal/players/{id}/profile")
    Profile profile(@PathVariable UUID id, @RequestParam(required = false) List<String> boards);

    /** Without {@code since}, nobody. */
    @GetExchange("/internal/players/changed")
    Profile.Changes changedPlayers(@RequestParam(required = false) @Nullable Instant since);

    @PostExchange(Charge.PATH)
    void charge(@RequestBody Charge charge);
}
