package dev.meanwhile.internal.account.overview;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.calls.ServiceClients;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.vitals.Vitals;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.service.annotation.GetExchange;

@RestController
class OverviewController {
    record Overview(List<Instant> minutes, List<Series> services) {}

    record Series(
            String name, boolean answers, List<Long> calls, List<Long> errors, List<Long> sockets, List<Long> worlds) {}

    interface VitalsClient {
        @GetExchange(Vitals.PATH)
        Vitals since(@RequestParam Instant since);
    }

    private final Map<Service, VitalsClient> services;
    private final Clock clock;

    OverviewController(ServiceClients serviceClients, Clock clock) {
        this.services = serviceClients.clientOfEach(VitalsClient.class);
        this.clock = clock;
    }

    @GetMapping("/admin/v1/overview")
    Overview overview(@RequestParam(defaultValue = "60") int minutes) {
        if (minutes < 1 || minutes > Vitals.KEPT.toMinutes()) {
            throw Problem.malformed("invalid_parameter", "Ask for 1 to " + Vitals.KEPT.toMinutes() + " minutes.");
        }
        Instant first = clock.instant()
                .minus(Vitals.INTERVAL.plusSeconds(1))
                .truncatedTo(ChronoUnit.MINUTES)
                .minus(minutes - 1L, ChronoUnit.MINUTES);
        List<Instant> times = Stream.iterate(first, minute -> minute.plusSeconds(60))
                .limit(minutes)
                .toList();
        return new Overview(
                times,
                services.entrySet().stream()
                        .map(each -> series(each.getKey(), each.getValue(), times))
                        .toList());
    }

    private Series series(Service service, VitalsClient client, List<Instant> times) {
        Vitals vitals;
        try {
            vitals = client.since(times.get(0));
        } catch (Problem silence) {
            return new Series(service.id(), false, List.of(), List.of(), List.of(), List.of());
        }
        Map<Instant, Vitals.Minute> noted =
                vitals.minutes().stream().collect(Collectors.toMap(Vitals.Minute::minute, Function.identity()));
        List<Vitals.Minute> all = times.stream()
                .map(time -> noted.getOrDefault(time, new Vitals.Minute(time, 0, 0, 0, 0)))
                .toList();
        return new Series(
                service.id(),
                true,
                column(all, Vitals.Minute::calls),
                column(all, Vitals.Minute::errors),
                column(all, Vitals.Minute::sockets),
                column(all, Vitals.Minute::worlds));
    }

    private static List<Long> column(List<Vitals.Minute> minutes, ToLongFunction<Vitals.Minute> figure) {
        return minutes.stream().mapToLong(figure).boxed().toList();
    }
}
