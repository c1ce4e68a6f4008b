package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.internal.host.HostConfiguration;
import dev.meanwhile.internal.host.ReplicaLifecycle;
import dev.meanwhile.internal.host.ownership.LeaseStore;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.platform.MeanwhileService;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.testing.FakeLedger;
import dev.meanwhile.internal.testing.RunningService;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.transaction.support.TransactionOperations;

class PostgresStoreTest extends StoreContract {
    @MeanwhileService
    @Import(HostConfiguration.class)
    static class BareHost {
        @Bean
        WorldTypes worldTypes() {
            return Logbook.TYPES;
        }
    }

    @AutoClose
    private static final RunningService SERVICE = RunningService.start(
            Service.CITY,
            BareHost.class,
            "spring.flyway.default-schema=city",
            "spring.flyway.locations=classpath:db/platform,classpath:db/host",
            "meanwhile.node.lease=1h");

    private static final FakeLedger LEDGER = new FakeLedger(SERVICE.neighbours());

    @BeforeAll
    static void retireTheServicesOwnReplica() {
        SERVICE.bean(ReplicaLifecycle.class).stop();
    }

    @Override
    WorldStore worlds() {
        return SERVICE.bean(WorldStore.class);
    }

    @Override
    LeaseStore leases() {
        return SERVICE.bean(LeaseStore.class);
    }

    @Override
    String url() {
        return SERVICE.url();
    }

    @Override
    TransactionOperations transactions() {
        return SERVICE.bean(TransactionOperations.class);
    }

    @Override
    FakeLedger ledger() {
        return LEDGER;
    }
}
