package dev.meanwhile.internal.host.world;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.internal.host.store.WorldTypes;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.stream.LongStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class WorldMeters {
    private static final Logger log = LoggerFactory.getLogger(WorldMeters.class);

    public final Timer catchUp;
    public final Timer commands;
    public final Timer tickLateness;
    private final MeterRegistry meters;

    WorldMeters(MeterRegistry meters, WorldTypes types) {
        this.meters = meters;
        catchUp = timer("meanwhile.catch.up");
        commands = timer("meanwhile.command.latency");
        tickLateness = timer("meanwhile.tick.lateness");
        types.byName().values().forEach(type -> {
            failures(type);
            overruns(type);
        });
    }

    public void failed(WorldType type, Object where, RuntimeException failure) {
        failures(type).increment();
        log.error("The rules of {} failed in {}", type.name(), where, failure);
    }

    public Counter overruns(WorldType type) {
        return meters.counter("meanwhile.tick.overruns", "type", type.name());
    }

    private Counter failures(WorldType type) {
        return meters.counter("meanwhile.rules.failures", "type", type.name());
    }

    private Timer timer(String name) {
        return Timer.builder(name)
                .serviceLevelObjectives(LongStream.of(1, 2, 5, 10, 25, 50, 100, 250, 1000, 5000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(meters);
    }
}
