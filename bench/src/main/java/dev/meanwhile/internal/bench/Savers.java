package dev.meanwhile.internal.bench;

import dev.meanwhile.internal.account.AccountService;
import dev.meanwhile.internal.account.saves.SaveSettings;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.RunningService;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.jdbc.core.simple.JdbcClient;

/** An account-service whose players each have a full history of 4 KB saves. */
final class Savers implements AutoCloseable {
    static final int ACTIVE = 500;
    static final int SAVE_BYTES = 4096;
    private static final byte[] NO_BODY = {};

    private final class Device {
        private final String token;
        private long version = versions;

        Device(Session session) {
            token = service.bean(AccessTokens.class).issue(session);
        }

        ByteBuffer write() {
            String condition = "If-Match: \"" + version + "\"\r\n";
            ByteBuffer.wrap(save).putLong(++version);
            return HttpLine.call("PUT /v1/saves/main", token, condition, save);
        }

        ByteBuffer read() {
            return HttpLine.call("GET /v1/saves/main", token, "", NO_BODY);
        }
    }

    final RunningService service;
    private final int versions;
    private final byte[] save = new byte[SAVE_BYTES];
    private final List<Device> devices;

    Savers(DurableDatabase database, int players) {
        service = RunningService.start(Service.ACCOUNT, AccountService.class, database.create("saves" + players));
        versions = service.bean(SaveSettings.class).versions();
        ThreadLocalRandom.current().nextBytes(save);
        JdbcClient jdbc = service.bean(JdbcClient.class);
        for (int stored = 0; stored < players; stored += ACTIVE) {
            store(jdbc);
        }
        jdbc.sql("vacuum analyze").update();
        devices = jdbc
                .sql("select id from player order by id limit ?")
                .param(ACTIVE)
                .query((row, n) -> row.getObject(1, UUID.class))
                .list()
                .stream()
                .map(id -> new Device(new Session(id, id, service.clock().instant())))
                .toList();
    }

    private void store(JdbcClient jdbc) {
        jdbc.sql("""
                with players as (
                    insert into player (id, name, created_at)
                    select gen_random_uuid(), 'Guest', now() from generate_series(1, :players) returning id
                ), devices as (
                    insert into device (id, player_id, name, signed_in_at, last_seen_at)
                    select id, id, 'Phone', now(), now() from players
                ), slots as (
                    insert into save_slot (player_id, slot, version, written)
                    select id, 'main', :versions, :versions * :size from players
                )
                insert into save (player_id, slot, version, size, sha256, cause, saved_at, head)
                select id, 'main', version, :size, :sha256, 'upload', now(), :save
                from players, generate_series(1, :versions) version order by version""")
                .param("players", ACTIVE)
                .param("versions", versions)
                .param("size", SAVE_BYTES)
                .param("sha256", Sha256.of(save))
                .param("save", save)
                .update();
    }

    int port() {
        return URI.create(service.url()).getPort();
    }

    Clients writers(int port) {
        return HttpLine.clients(port, devices, Device::write);
    }

    Clients readers(int port) {
        return HttpLine.clients(port, devices, Device::read);
    }

    @Override
    public void close() {
        service.close();
        service.neighbours().close();
    }
}
