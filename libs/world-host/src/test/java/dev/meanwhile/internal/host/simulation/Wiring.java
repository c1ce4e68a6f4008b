package dev.meanwhile.internal.host.simulation;

import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springframework.beans.BeanUtils;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.stereotype.Component;

/** Builds the host's components from their constructors, as Spring does, in a thousandth of the time. */
final class Wiring {
    private static final Binder SETTINGS = new Binder(new MapConfigurationPropertySource(Map.of(
            "meanwhile.worlds.unload-after", "3s",
            "meanwhile.worlds.drain", "2s",
            "meanwhile.socket.seat-held", "10m")));

    private static final Map<Class<?>, Object> BOUND = new ConcurrentHashMap<>();

    private final Map<Class<?>, Object> parts = new HashMap<>();

    <T> Wiring with(Class<T> type, T part) {
        parts.put(type, part);
        return this;
    }

    <T> T get(Class<T> type) {
        if (!parts.containsKey(type)) {
            parts.put(type, build(type));
        }
        return type.cast(parts.get(type));
    }

    private Object build(Class<?> type) {
        var settings = type.getAnnotation(ConfigurationProperties.class);
        if (settings != null) {
            return BOUND.computeIfAbsent(type, ignored -> SETTINGS.bindOrCreate(settings.value(), type));
        }
        if (!type.isAnnotationPresent(Component.class)) {
            throw new IllegalStateException("The simulator has nothing to play " + type.getName());
        }
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        return BeanUtils.instantiateClass(
                constructor,
                Stream.of(constructor.getParameterTypes()).map(this::get).toArray());
    }
}
