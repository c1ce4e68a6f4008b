package dev.meanwhile.internal.host.neighbours;

import dev.meanwhile.engine.internal.Excerpt;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.world.Effect;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.platform.outbox.Message;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.players.PlayerIds;
import dev.meanwhile.internal.platform.players.Score;
import dev.meanwhile.internal.platform.players.ServerEvent;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Addresses a world's effects to the services that carry them out. */
@Component
public class EffectMessages {
    private static final Logger log = LoggerFactory.getLogger(EffectMessages.class);

    private final HostRuntime runtime;
    private final Counter droppedAwards;

    EffectMessages(HostRuntime runtime, MeterRegistry meters) {
        this.runtime = runtime;
        this.droppedAwards = meters.counter(Award.DROPPED);
    }

    /** Takes them from the world. Those for ids that the game made up, such as a computer's, go nowhere. */
    public List<Message> take(UUID worldId, World world) {
        List<Effect> effects = world.takeEffects();
        if (effects.isEmpty()) {
            return List.of();
        }
        var messages = new ArrayList<Message>(effects.size());
        for (Effect effect : effects) {
            if (PlayerIds.isOne(effect.playerId())) {
                messages.add(message(effect, worldId, world));
            } else if (effect instanceof Effect.Awarded) {
                droppedAwards.increment();
                log.warn(
                        "Dropped an award from {} {} to what is no player's id: {}",
                        world.type().name(),
                        worldId,
                        Excerpt.of(Json.VIEW.writeValueAsString(effect)));
            }
        }
        return messages;
    }

    private Message message(Effect effect, UUID worldId, World world) {
        UUID playerId = UUID.fromString(effect.playerId());
        if (effect instanceof Effect.Awarded award) {
            String type = world.type().name();
            // A key that is drawn here is stored with the state that caused it, and so is the same at each redelivery.
            return award.key() == null
                    ? new Award(playerId, worldId + "#" + runtime.newId(), award.amounts(), type)
                    : new Award(playerId, worldId + "/" + award.key(), award.amounts(), type + ": " + award.key());
        }
        if (effect instanceof Effect.Scored score) {
            return new Score(runtime.newId(), playerId, score.leaderboard(), score.value(), when(world, score.tick()));
        }
        var report = (Effect.Reported) effect;
        return new ServerEvent(
                playerId,
                runtime.newId().toString(),
                "server." + report.name(),
                report.value(),
                when(world, report.tick()));
    }

    private Instant when(World world, long tick) {
        return world.type().ticks() ? runtime.now() : Time.happenedAt(world, tick);
    }
}
