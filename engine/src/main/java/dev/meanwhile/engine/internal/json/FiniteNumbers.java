package dev.meanwhile.engine.internal.json;

import java.lang.reflect.Array;
import java.util.Set;
import java.util.stream.IntStream;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.type.ArrayType;

/** Jackson would read {@code 1e999} and {@code "NaN"} as doubles, which no rule expects. */
final class FiniteNumbers extends ValueDeserializerModifier {
    private static final Set<Class<?>> TYPES =
            Set.of(double.class, Double.class, float.class, Float.class, double[].class, float[].class);

    @Override
    public ValueDeserializer<?> modifyDeserializer(
            DeserializationConfig config, BeanDescription.Supplier bean, ValueDeserializer<?> deserializer) {
        return TYPES.contains(bean.getBeanClass()) ? new Checked(deserializer) : deserializer;
    }

    @Override
    public ValueDeserializer<?> modifyArrayDeserializer(
            DeserializationConfig config,
            ArrayType type,
            BeanDescription.Supplier bean,
            ValueDeserializer<?> deserializer) {
        return modifyDeserializer(config, bean, deserializer);
    }

    private static final class Checked extends DelegatingDeserializer {
        Checked(ValueDeserializer<?> plain) {
            super(plain);
        }

        @Override
        protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> plain) {
            return new Checked(plain);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) {
            Object value = super.deserialize(parser, context);
            if (!isFinite(value)) {
                throw new InputCoercionException(parser, "not finite", parser.currentToken(), handledType());
            }
            return value;
        }

        private static boolean isFinite(Object value) {
            return value instanceof Number number
                    ? Double.isFinite(number.doubleValue())
                    : IntStream.range(0, Array.getLength(value)).allMatch(i -> isFinite(Array.get(value, i)));
        }
    }
}
