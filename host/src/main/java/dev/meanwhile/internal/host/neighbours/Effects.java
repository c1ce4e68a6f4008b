package dev.meanwhile.internal.host.neighbours;

import dev.meanwhile.engine.internal.world.Effect;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.platform.outbox.Message;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.players.PlayerIds;
import dev.meanwhile.internal.platform.players.Score;
import dev.meanwhile.internal.platform.players.ServerEvent;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.LongFunction;

/** Addresses a world's effects to the services that carry them out. */
public final class Effects {

    private Effects() {}

    /** Takes them from the world. Those for ids that the game made up, such as a computer's, go nowhere. */
    public static List<Message> take(UUID worldId, World world, Clock clock) {
        List<Effect> effects = world.takeEffects();
        if (effects.isEmpty()) {
            return List.of();
        }
        LongFunction<Instant> when = tick -> world.type().ticks() ? clock.instant() : Time.happenedAt(world, tick);
        return effects.stream()
                .filter(effect -> PlayerIds.isOne(effect.playerId()))
                .map(effect -> message(effect, world.type().name(), worldId, when))
                .toList();
    }

    private static Message message(Effect effect, String type, UUID worldId, LongFunction<Instant> when) {
        UUID playerId = UUID.fromString(effect.playerId());
        if (effect instanceof Effect.Awarded award) {
            return new Award(playerId, worldId + "/" + award.key(), award.amounts(), type + ": " + award.key());
        }
        if (effect instanceof Effect.Scored score) {
            return new Score(UUID.randomUUID(), playerId, score.leaderboard(), score.value(), when.apply(score.tick()));
        }
        var report = (Effect.Reported) effect;
        return new ServerEvent(
                playerId,
                UUID.randomUUID().toString(),
                "server." + report.name(),
                report.value(),
                when.apply(report.tick()));
    }
}
