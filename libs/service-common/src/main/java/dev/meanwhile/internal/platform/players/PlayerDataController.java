package dev.meanwhile.internal.platform.players;

import dev.meanwhile.internal.platform.idempotency.Idempotency;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Every service answers these two routes, whatever it keeps. */
@RestController
class PlayerDataController {

    private final ObjectProvider<PlayerData> features;
    private final Idempotency idempotency;

    PlayerDataController(ObjectProvider<PlayerData> features, Idempotency idempotency) {
        this.features = features;
        this.idempotency = idempotency;
    }

    @GetMapping("/internal/players/{id}/export")
    Map<String, Object> export(@PathVariable UUID id) {
        var sections = new TreeMap<String, Object>();
        features.forEach(feature -> sections.put(feature.section(), feature.export(id)));
        return sections;
    }

    @PostMapping(Erasure.PATH)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void erase(@RequestBody List<Erasure> erasures) {
        for (Erasure erasure : erasures) {
            features.orderedStream().forEach(feature -> feature.erase(erasure.playerId()));
            idempotency.forget(erasure.playerId());
        }
    }
}
