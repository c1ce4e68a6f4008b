package dev.meanwhile.internal.asset.experiments;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonDeserialize;

/** @param day for retention: the event must come on this day of the player's enrolment, which starts with day 0 */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Embeddable
public record Metric(
        @JsonDeserialize(converter = Labels.Cleaned.class) String name,
        @JsonDeserialize(converter = Labels.Cleaned.class) String event,
        @Enumerated(EnumType.STRING) Kind kind,
        @Nullable Integer day) {
    public enum Kind {
        CONVERSION,
        SUM,
        RETENTION
    }

    private static final int LAST_DAY = 365;

    public Metric {
        Labels.check("name", name, Labels.NAME_LENGTH);
        Labels.check("event", event, Labels.EVENT_LENGTH);
        if (kind == Kind.RETENTION && (day == null || day < 0 || day > LAST_DAY)) {
            throw new IllegalArgumentException("retention needs a day from 0 to " + LAST_DAY);
        }
        if (kind != Kind.RETENTION && day != null) {
            throw new IllegalArgumentException("only retention has a day");
        }
    }
}
