package dev.meanwhile.engine.internal.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a world has produced and its host has yet to take. */
final class Output {
    final List<Effect> effects = new ArrayList<>();
    final List<Event> events = new ArrayList<>();
    final List<ReplayLine> replayLines = new ArrayList<>();

    /** By {@link Event#to}. */
    private final Map<@Nullable String, Integer> eventBytes = new HashMap<>();

    /** Keeps no more for one addressee than a frame could carry. */
    void add(Event event) {
        int bytes = eventBytes.getOrDefault(event.to(), 0) + event.json().length;
        if (bytes <= Event.MAX_BYTES_PER_FRAME) {
            eventBytes.put(event.to(), bytes);
            events.add(event);
        }
    }

    List<Event> takeEvents() {
        eventBytes.clear();
        return take(events);
    }

    boolean isEmpty() {
        return effects.isEmpty() && events.isEmpty() && replayLines.isEmpty();
    }

    static <T> List<T> take(List<T> items) {
        if (items.isEmpty()) {
            return List.of();
        }
        List<T> taken = List.copyOf(items);
        items.clear();
        return taken;
    }
}
