package dev.meanwhile.engine.internal.json;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.UUID;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.MutableCoercionConfig;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.type.LogicalType;

/** Fields in declared order, enums in camelCase, sealed types named by {@code type}, and no guessing. */
public final class Json {

    public static final int MAX_DEPTH = 64;

    /** For what people and clients write, and for the REST API: what is missing or unknown is refused. */
    public static final JsonMapper STRICT = dialect(true)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .addModule(new SimpleModule("finite").setDeserializerModifier(new FiniteNumbers()))
            .addModule(new SimpleModule("whole").setDeserializerModifier(new WholeNumbers()))
            .addHandler(new EmptyTables())
            .withCoercionConfig(LogicalType.DateTime, Json::emptyIsUnset)
            .withCoercionConfig(LogicalType.Enum, Json::emptyIsUnset)
            .withCoercionConfig(UUID.class, Json::emptyIsUnset)
            .build();

    /** For stored state: a field that newer code added keeps its default, and one it dropped is an error. */
    public static final JsonMapper STATE = dialect(false).build();

    /** For what players are sent: a merge patch cannot carry a null, so there are none. */
    public static final JsonMapper VIEW = dialect(false)
            .changeDefaultPropertyInclusion(
                    ignored -> JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
            .build();

    private Json() {}

    /** Reads strictly, or throws {@link IllegalArgumentException} with the place and the cause. */
    public static <T> T parse(byte[] json, Class<T> type) {
        try {
            T value = STRICT.readValue(json, type);
            if (value == null) {
                throw new IllegalArgumentException("expected an object, not null");
            }
            return value;
        } catch (JacksonException e) {
            throw new IllegalArgumentException(JsonFault.of(e).message(), e);
        }
    }

    /** Unity writes {@code ""} for a field that is not used. Only as text could that be a value. */
    private static void emptyIsUnset(MutableCoercionConfig type) {
        type.setCoercion(CoercionInputShape.EmptyString, CoercionAction.AsNull);
    }

    private static JsonMapper.Builder dialect(boolean strict) {
        var limits = StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build();
        // What could not be read back must not be written.
        var writeLimits =
                StreamWriteConstraints.builder().maxNestingDepth(MAX_DEPTH).build();
        return JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(limits)
                        .streamWriteConstraints(writeLimits)
                        .build())
                .annotationIntrospector(new Conventions(strict))
                .changeDefaultVisibility(visible -> visible.withFieldVisibility(Visibility.ANY)
                        .withGetterVisibility(Visibility.NONE)
                        .withIsGetterVisibility(Visibility.NONE)
                        .withSetterVisibility(Visibility.NONE))
                .enumNamingStrategy(EnumNamingStrategies.LOWER_CAMEL_CASE)
                .enable(MapperFeature.ALLOW_FINAL_FIELDS_AS_MUTATORS)
                .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY, MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .configure(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES, strict)
                // A set that came back in another order would make a reloaded game differ from one that stayed loaded.
                .addModule(new SimpleModule().addAbstractTypeMapping(Set.class, LinkedHashSet.class))
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail));
    }
}
