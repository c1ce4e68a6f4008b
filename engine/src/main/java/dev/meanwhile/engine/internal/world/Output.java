package dev.meanwhile.engine.internal.world;

import java.util.ArrayList;
import java.util.List;

/** What a world has produced and its host has yet to take. */
final class Output {
    /** Events beyond this in one frame are dropped; the view still tells the outcome. */
    private static final int MAX_EVENT_BYTES = 256 << 10;

    final List<Effect> effects = new ArrayList<>();
    final List<Event> events = new ArrayList<>();
    final List<Input> inputs = new ArrayList<>();
    private int eventBytes;

    void add(Event event) {
        eventBytes += event.json().length;
        if (eventBytes <= MAX_EVENT_BYTES) {
            events.add(event);
        }
    }

    List<Event> takeEvents() {
        eventBytes = 0;
        return take(events);
    }

    boolean isEmpty() {
        return effects.isEmpty() && events.isEmpty() && inputs.isEmpty();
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
