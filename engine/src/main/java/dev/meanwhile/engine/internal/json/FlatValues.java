package dev.meanwhile.engine.internal.json;

import java.lang.reflect.RecordComponent;
import java.util.Set;
import java.util.stream.Stream;

/** Values that can never change, so that one which was encoded need not be encoded again. */
public final class FlatValues {
    private static final Set<Class<?>> PLAIN =
            Set.of(String.class, Integer.class, Long.class, Double.class, Boolean.class);
    private static final ClassValue<Boolean> FLAT = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return type.isRecord()
                    && Stream.of(type.getRecordComponents())
                            .map(RecordComponent::getType)
                            .allMatch(part -> part.isPrimitive() || part.isEnum() || PLAIN.contains(part));
        }
    };

    private FlatValues() {}

    /** Whether it is a record of nothing but numbers, flags, text and enums. */
    public static boolean isFlat(Object value) {
        return FLAT.get(value.getClass());
    }
}
