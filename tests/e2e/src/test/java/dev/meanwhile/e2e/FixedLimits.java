package dev.meanwhile.e2e;

import java.lang.reflect.Field;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.stream.Stream;
import org.springframework.boot.convert.DurationStyle;

/** The limits that are constants, as a table for the settings page. Each value is read from the code. */
final class FixedLimits {
    /** A constant under {@code dev.meanwhile}, and what it limits. */
    private static final String LIMITS = """
            engine.internal.WorldType.MAX_SEATS | Seats in a room
            engine.CityType.USUAL_BUILDERS | Builders of a city, unless its type says otherwise
            engine.internal.Names.MAX_LENGTH | Characters in the name of a game, a slot, an item or a board
            engine.internal.world.Time.MOST_YEARS_SKIPPED | Years that a city can skip in all
            engine.internal.WorldType.SHORTEST_TICK | The shortest tick
            engine.internal.world.Storage.MAX_STATE_BYTES | Bytes of a stored world's state
            engine.internal.world.World.MAX_VIEW_BYTES | Bytes of a view
            engine.internal.world.Event.MAX_BYTES_PER_FRAME | Bytes of events in one player's frame. Further events are dropped
            engine.internal.world.WorldStep.LONGEST_KEY | Characters in an award's key
            engine.internal.world.Header.FORMER_PLAYERS_KEPT | Players who have left a world, and whose last command it remembers
            engine.internal.world.Seat.REFUSALS_KEPT | Refusals that a seat remembers for a client that resumes
            engine.internal.json.Json.MAX_DEPTH | Nesting of the JSON that the engine reads
            engine.internal.protocol.FrameReader.MAX_ID | A command's id
            engine.turns.SecretTurns.MAX_ORDERS | A player's orders in one turn
            internal.host.live.LiveWorld.MOST_UNDECIDED | Commands that wait for a room's tick. A further one is decided at once
            internal.host.world.HostedWorld.SECONDS_TO_ANSWER | Seconds for a world to answer an HTTP call
            internal.host.world.Watchdog.STALLED_AFTER | How long rules may run before they are logged as stuck, and avoided
            internal.host.sockets.Handshake.SECONDS_TO_ASK | Seconds for a new connection to ask for its socket
            internal.host.sockets.SocketServer.LONGEST_HANDSHAKE_BODY | Bytes of a handshake's body
            internal.host.neighbours.LedgerCharges.AT_ONCE | Payments that a replica has under way. A further one gets `busy`
            internal.city.cities.InvitationController.MOST_LISTED | Invitations in a player's list. Older ones can still be accepted
            internal.realtime.matchmaking.JoinController.MAX_OPTIONS_BYTES | Bytes of a join's options
            internal.realtime.matchmaking.JoinController.MAX_OPTIONS_DEPTH | Nesting of a join's options
            internal.platform.tokens.AccessTokens.LIFETIME | The life of an access token
            internal.platform.web.Page.MAX_LIMIT | Items on a page of a list
            internal.platform.idempotency.IdempotencyKey.MAX_LENGTH | Characters in an `Idempotency-Key`
            internal.platform.calls.ServiceClients.ANSWER_TIMEOUT | The wait for another service's answer
            internal.platform.assets.Enroller.PATIENCE | The wait for asset-service to enrol a player who opens the shop, a city or a room
            internal.platform.assets.Enroller.PLAYERS_REMEMBERED | Players of whom a replica remembers that it has just had them enrolled
            internal.platform.outbox.HttpTransport.BATCH_SIZE | Messages that an outbox delivers in one call
            internal.platform.outbox.HttpTransport.REFUSALS_RETRIED | The age at which a message that is still refused becomes a dead letter
            internal.platform.outbox.DeadLetters.MAX_PER_KIND | Dead letters of one kind in a service. Further ones stay in the outbox
            internal.platform.outbox.DeadLetters.CHARACTERS_SHOWN | Characters that are shown of a dead letter's message
            internal.account.identities.CodeMails.DEAD_LETTERS_KEPT | How long a mail is kept as a dead letter
            internal.platform.audit.AuditInterceptor.MAX_CHARACTERS | Characters of details that an audit entry keeps
            internal.account.audit.ReasonBody.MAX_LENGTH | Characters in an operator's reason
            internal.account.identities.EmailAddresses.MAX_LENGTH | Characters in an email address
            internal.account.players.DisplayNames.MAX_LENGTH | Characters in a player's name
            internal.account.players.DisplayNames.MAX_DEVICE_LENGTH | Characters in a device's name
            internal.account.credentials.OneUseCodes.RETRY_WINDOW | How long the call that spent a one-use code may be tried again
            internal.account.saves.SaveController.LABEL_LENGTH | Characters in a save's label
            internal.account.repair.RepairFailure.STDERR_LENGTH | Bytes that are kept of a repairer's error output
            internal.account.oidc.OidcDiscovery.MAX_BYTES | Bytes of an identity provider's keys
            internal.asset.releases.AssetPaths.MAX_LENGTH | Characters in an asset's path
            internal.asset.releases.AssetPaths.MAX_NAME_BYTES | Bytes of one name in that path
            internal.asset.releases.BuildNumber.SUFFIX_LENGTH | Characters after the numbers of a device's build
            internal.asset.releases.Rollouts.FURTHEST_DAYS | Days ahead that a rollout can be set
            internal.asset.serving.SyncRequest.NONCE_LENGTH | Characters in a sync's nonce
            internal.asset.experiments.Labels.NAME_LENGTH | Characters in the name of an experiment or a metric
            internal.asset.experiments.Labels.EVENT_LENGTH | Characters in the name or id of a reported event
            internal.asset.experiments.Metric.LAST_DAY | The last day on which retention can be measured
            internal.asset.timeline.Timeline.NOTICES_KEPT | Changes of assets kept for replicas. One that is further behind reloads all
            internal.host.neighbours.Timelines.VERSIONS_KEPT | Versions of games' assets that a replica caches
            internal.platform.assets.ServedAssets.PARSED_FILES_KEPT | Parsed asset files that a replica caches
            internal.platform.tokens.AccessTokens.REMEMBERED | Checked tokens that a replica caches
            engine.internal.Excerpt.MAX_LENGTH | Characters in an error's detail. A longer one loses its middle
            internal.platform.calls.DnsCache.LIFETIME | How long an address from DNS is kept
            internal.gateway.transfers.TransferMonitor.LEAST_PROGRESS | Bytes that a transfer must move in each `meanwhile.gateway.stall-timeout`
            internal.gateway.edge.RateLimits.CALLERS_REMEMBERED | Callers whose rates a gateway counts at once
            """;

    private FixedLimits() {}

    static String table() throws ReflectiveOperationException {
        var text = new StringBuilder("| Limit | Value |\n|---|---|\n");
        for (String line : LIMITS.lines().toList()) {
            String[] cells = line.split(" \\| ");
            text.append("| %s | %s |\n".formatted(cells[1], spell(valueOf("dev.meanwhile." + cells[0]))));
        }
        return text.toString();
    }

    private static Object valueOf(String constant) throws ReflectiveOperationException {
        int dot = constant.lastIndexOf('.');
        Field field = Class.forName(constant.substring(0, dot)).getDeclaredField(constant.substring(dot + 1));
        field.setAccessible(true);
        return field.get(null);
    }

    private static String spell(Object value) {
        return value instanceof Duration time
                ? DurationStyle.SIMPLE.print(time, largestUnitOf(time))
                : String.format(Locale.ROOT, "%,d", value);
    }

    private static ChronoUnit largestUnitOf(Duration time) {
        return Stream.of(ChronoUnit.HOURS, ChronoUnit.SECONDS)
                .filter(unit -> time.truncatedTo(unit).equals(time))
                .findFirst()
                .orElse(ChronoUnit.MILLIS);
    }
}
