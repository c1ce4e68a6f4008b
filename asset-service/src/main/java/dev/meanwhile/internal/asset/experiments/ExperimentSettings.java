package dev.meanwhile.internal.asset.experiments;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param groups Most groups in an experiment.
 * @param metrics Most metrics in an experiment.
 * @param batch Most events in one call.
 * @param eventsPerPlayer Most events kept of one player's clients, and as many of the server's.
 *     Older ones stay counted, but their ids are no longer recognised.
 * @param keepEvents How long events are kept, and so how long a repeated id is recognised. Those that arrived during an
 *     experiment stay until it has stopped.
 */
@ConfigurationProperties("meanwhile.experiments")
record ExperimentSettings(
        @DefaultValue("20") int groups,
        @DefaultValue("50") int metrics,
        @DefaultValue("10000") int batch,
        @DefaultValue("20000") int eventsPerPlayer,
        @DefaultValue("30d") Duration keepEvents) {}
