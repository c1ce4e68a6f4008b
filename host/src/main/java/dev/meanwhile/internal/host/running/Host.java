package dev.meanwhile.internal.host.running;

import dev.meanwhile.internal.host.Kind;
import dev.meanwhile.internal.host.neighbours.Cashier;
import dev.meanwhile.internal.host.neighbours.Effects;
import dev.meanwhile.internal.host.neighbours.Profiles;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.replicas.Replica;
import dev.meanwhile.internal.host.sockets.SocketServer;
import dev.meanwhile.internal.host.sockets.SocketSettings;
import dev.meanwhile.internal.host.store.InvitationRows;
import dev.meanwhile.internal.host.store.Journal;
import dev.meanwhile.internal.host.store.Scribe;
import dev.meanwhile.internal.host.store.WorldRows;
import java.time.Clock;
import org.springframework.stereotype.Component;

/** What every loaded world shares, so that each needs one reference to it all. */
@Component
record Host(
        Kind kind,
        Clock clock,
        WorldSettings settings,
        SocketSettings socketSettings,
        Replica replica,
        Loaded loaded,
        Alarms alarms,
        Workers workers,
        Tickers tickers,
        Watchdog watchdog,
        SocketServer sockets,
        Timelines timelines,
        Profiles profiles,
        Cashier cashier,
        Effects effects,
        WorldRows rows,
        InvitationRows invitations,
        Journal journal,
        Commits commits,
        Scribe scribe,
        WorldMeters meters) {}
