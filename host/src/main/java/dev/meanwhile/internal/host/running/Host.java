package dev.meanwhile.internal.host.running;

import dev.meanwhile.internal.host.Kind;
import dev.meanwhile.internal.host.neighbours.EffectMessages;
import dev.meanwhile.internal.host.neighbours.LedgerCharges;
import dev.meanwhile.internal.host.neighbours.Profiles;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.ownership.ReplicaLease;
import dev.meanwhile.internal.host.sockets.SocketServer;
import dev.meanwhile.internal.host.sockets.SocketSettings;
import dev.meanwhile.internal.host.store.InvitationRows;
import dev.meanwhile.internal.host.store.ReplayStore;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.host.store.WriteBehindQueue;
import java.time.Clock;
import org.springframework.stereotype.Component;

/** What every loaded world shares, so that each needs one reference to it all. */
@Component
record Host(
        Kind kind,
        Clock clock,
        WorldSettings settings,
        SocketSettings socketSettings,
        ReplicaLease replica,
        WorldRegistry loaded,
        Alarms alarms,
        Workers workers,
        TickScheduler tickers,
        Watchdog watchdog,
        SocketServer sockets,
        Timelines timelines,
        Profiles profiles,
        LedgerCharges charges,
        EffectMessages effects,
        WorldRows rows,
        InvitationRows invitations,
        ReplayStore replays,
        Commits commits,
        WriteBehindQueue writeBehind,
        WorldMeters meters) {}
