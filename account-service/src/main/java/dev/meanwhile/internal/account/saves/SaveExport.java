package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.platform.players.PlayerData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A player's saves can be larger than the heap, so an export holds the bytes that fit and the address of them all. */
@Component
class SaveExport implements PlayerData {
    /** {@code about} is a {@link Save} or a {@link Conflict}. */
    record Exported(Object about, String url, @Nullable String base64) {}

    private final SaveReader history;
    private final JdbcClient jdbc;
    private final long inlineBytes;

    SaveExport(SaveReader history, JdbcClient jdbc, SaveSettings settings) {
        this.history = history;
        this.jdbc = jdbc;
        inlineBytes = settings.export().toBytes();
    }

    @Override
    public String section() {
        return "saves";
    }

    @Override
    public List<Exported> export(UUID playerId) {
        var exported = new ArrayList<Exported>();
        long room = inlineBytes;
        for (Save save : history.everything(playerId)) {
            var slot = new Slot(playerId, save.slot());
            String url = Requester.OWN_SAVES + "/" + save.slot();
            String bytes = save.size() <= room ? base64(slot, save) : null;
            room -= bytes == null ? 0 : save.size();
            exported.add(
                    save.version() == 0
                            ? new Exported(Conflict.of(save), url + "/conflicts/" + save.id(), bytes)
                            : new Exported(save, url + "/versions/" + save.version(), bytes));
        }
        return exported;
    }

    private @Nullable String base64(Slot slot, Save save) {
        Optional<StoredSave> stored = save.version() == 0
                ? history.conflict(slot, Long.toString(save.id()))
                : history.version(slot, save.version());
        try {
            return stored.isEmpty()
                    ? null
                    : Base64.getEncoder().encodeToString(stored.get().bytes().readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void erase(UUID playerId) {
        jdbc.sql("delete from save_slot where player_id = ?").param(playerId).update();
    }
}
