package dev.meanwhile.internal.asset.experiments;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.web.OmittedOrNumber;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonDeserialize;

/** An experiment as an operator writes it. */
record Draft(
        String key,
        Experiment.Enroll enroll,

        @JsonDeserialize(using = OmittedOrNumber.class) @Nullable
        Double percent,

        List<Group> groups,
        @Nullable List<Metric> metrics)
        implements Audited {

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Group(
            @JsonDeserialize(converter = Labels.Cleaned.class)
            String name,

            double weight,
            @Nullable String release) {
        Group {
            release = TypedText.cleanOrNull(release);
            Labels.check("name", name, Labels.NAME_LENGTH);
            if (!(weight >= 0.001 && weight <= 1_000_000)) {
                throw new IllegalArgumentException("the weight must be from 0.001 to 1000000");
            }
        }
    }

    Draft {
        key = Names.check("experiment", TypedText.clean(key));
        if (groups.size() < 2) {
            throw new IllegalArgumentException("groups: an experiment needs a control and at least one more group");
        }
        checkDistinct("groups", groups.stream().map(Group::name));
        if (metrics != null) {
            checkDistinct("metrics", metrics.stream().map(Metric::name));
        }
    }

    private static void checkDistinct(String place, Stream<String> names) {
        var seen = new HashSet<String>();
        names.forEach(name -> {
            if (!seen.add(name)) {
                throw new IllegalArgumentException(place + ": two are called " + Quoted.of(name));
            }
        });
    }
}
