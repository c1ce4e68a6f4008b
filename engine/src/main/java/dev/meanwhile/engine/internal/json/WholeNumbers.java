package dev.meanwhile.engine.internal.json;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.type.ArrayType;

/** Godot and pandas write 5 as {@code 5.0}. Jackson can only refuse that, or cut {@code 5.5} down to 5 as well. */
final class WholeNumbers extends ValueDeserializerModifier {
    /** From here on, a double may have been rounded from another whole number. */
    private static final double FIRST_INEXACT = 0x1p53;

    private static final Map<Class<?>, Function<BigDecimal, Object>> EXACT = Map.of(
            byte.class, BigDecimal::byteValueExact,
            Byte.class, BigDecimal::byteValueExact,
            short.class, BigDecimal::shortValueExact,
            Short.class, BigDecimal::shortValueExact,
            int.class, BigDecimal::intValueExact,
            Integer.class, BigDecimal::intValueExact,
            long.class, BigDecimal::longValueExact,
            Long.class, BigDecimal::longValueExact,
            BigInteger.class, BigDecimal::toBigIntegerExact);

    private static final Map<Class<?>, Class<? extends Object[]>> BOXED =
            Map.of(short[].class, Short[].class, int[].class, Integer[].class, long[].class, Long[].class);

    @Override
    public ValueDeserializer<?> modifyDeserializer(
            DeserializationConfig config, BeanDescription.Supplier bean, ValueDeserializer<?> deserializer) {
        Function<BigDecimal, Object> exact = EXACT.get(bean.getBeanClass());
        return exact == null ? deserializer : new One(deserializer, exact);
    }

    @Override
    public ValueDeserializer<?> modifyArrayDeserializer(
            DeserializationConfig config,
            ArrayType type,
            BeanDescription.Supplier bean,
            ValueDeserializer<?> deserializer) {
        Class<? extends Object[]> boxed = BOXED.get(type.getRawClass());
        return boxed == null ? deserializer : new Many(deserializer, boxed);
    }

    /** Null unless the parser is at a whole number that is written with a point or an exponent. */
    private static @Nullable BigDecimal wholeAt(JsonParser parser) {
        if (!parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT)) {
            return null;
        }
        boolean fromDouble = parser.getNumberTypeFP() == JsonParser.NumberTypeFP.DOUBLE64;
        try {
            BigDecimal number = parser.getDecimalValue().stripTrailingZeros();
            double size = Math.abs(number.doubleValue());
            if (size >= (fromDouble ? FIRST_INEXACT : Double.POSITIVE_INFINITY)) {
                throw outOfRange(parser);
            }
            return number.scale() <= 0 ? number : null;
        } catch (NumberFormatException | ArithmeticException giantExponent) {
            throw outOfRange(parser);
        }
    }

    private static InputCoercionException outOfRange(JsonParser parser) {
        return new InputCoercionException(parser, "out of range", parser.currentToken(), long.class);
    }

    private static final class One extends DelegatingDeserializer {
        private final Function<BigDecimal, Object> exact;

        One(ValueDeserializer<?> plain, Function<BigDecimal, Object> exact) {
            super(plain);
            this.exact = exact;
        }

        @Override
        protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> plain) {
            return new One(plain, exact);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) {
            BigDecimal whole = wholeAt(parser);
            try {
                return whole == null ? super.deserialize(parser, context) : exact.apply(whole);
            } catch (ArithmeticException e) {
                throw outOfRange(parser);
            }
        }
    }

    /** Jackson reads an array of primitives without asking the deserializer of its elements. */
    private static final class Many extends DelegatingDeserializer {
        private final Class<? extends Object[]> boxed;

        Many(ValueDeserializer<?> plain, Class<? extends Object[]> boxed) {
            super(plain);
            this.boxed = boxed;
        }

        @Override
        protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> plain) {
            return new Many(plain, boxed);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) {
            Object[] numbers = context.readValue(parser, boxed);
            Class<?> primitive = handledType().getComponentType();
            Object array = Array.newInstance(primitive, numbers.length);
            for (int i = 0; i < numbers.length; i++) {
                if (numbers[i] == null) {
                    return context.reportInputMismatch(primitive, "null in a list of numbers");
                }
                Array.set(array, i, numbers[i]);
            }
            return array;
        }
    }
}
