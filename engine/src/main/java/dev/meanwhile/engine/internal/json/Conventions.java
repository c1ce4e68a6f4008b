package dev.meanwhile.engine.internal.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import dev.meanwhile.engine.internal.Names;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.jsontype.NamedType;
import tools.jackson.databind.ser.BeanPropertyWriter;

/** Reads from plain Java what would otherwise take annotations: the cases of a sealed type, and what is required. */
final class Conventions extends JacksonAnnotationIntrospector {

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.EXISTING_PROPERTY, property = TypeField.NAME)
    private interface ByTypeField {}

    private static final JsonTypeInfo.Value BY_TYPE_FIELD =
            JsonTypeInfo.Value.from(ByTypeField.class.getAnnotation(JsonTypeInfo.class));

    private final boolean strict;

    Conventions(boolean strict) {
        this.strict = strict;
    }

    @Override
    public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(MapperConfig<?> config, Annotated annotated) {
        return annotated instanceof AnnotatedClass && isChoiceOrCase(annotated.getRawType())
                ? BY_TYPE_FIELD
                : super.findPolymorphicTypeInfo(config, annotated);
    }

    @Override
    public @Nullable List<NamedType> findSubtypes(MapperConfig<?> config, Annotated annotated) {
        if (annotated instanceof AnnotatedClass && isChoice(annotated.getRawType())) {
            return Stream.of(annotated.getRawType().getPermittedSubclasses())
                    .map(NamedType::new)
                    .toList();
        }
        return super.findSubtypes(config, annotated);
    }

    @Override
    public @Nullable String findTypeName(MapperConfig<?> config, AnnotatedClass annotated) {
        Class<?> type = annotated.getRawType();
        return isChoiceOrCase(type) && !type.isInterface()
                ? Names.onTheWire(type)
                : super.findTypeName(config, annotated);
    }

    @Override
    public void findAndAddVirtualProperties(
            MapperConfig<?> config, AnnotatedClass annotated, List<BeanPropertyWriter> properties) {
        if (isChoiceOrCase(annotated.getRawType())) {
            properties.add(0, new TypeField(config, annotated));
        }
    }

    @Override
    public @Nullable Boolean hasRequiredMarker(MapperConfig<?> config, AnnotatedMember member) {
        AnnotatedType type = strictComponent(member);
        return type == null ? super.hasRequiredMarker(config, member) : Boolean.valueOf(nulls(type) == Nulls.FAIL);
    }

    @Override
    public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated annotated) {
        AnnotatedType type = strictComponent(annotated);
        if (type == null) {
            return super.findSetterInfo(config, annotated);
        }
        Nulls content = Nulls.DEFAULT;
        if (type instanceof AnnotatedParameterizedType generic) {
            AnnotatedType[] arguments = generic.getAnnotatedActualTypeArguments();
            content = nulls(arguments[arguments.length - 1]);
        }
        return JsonSetter.Value.construct(nulls(type), content);
    }

    private @Nullable AnnotatedType strictComponent(Annotated annotated) {
        if (!strict
                || !(annotated instanceof AnnotatedParameter parameter)
                || !parameter.getDeclaringClass().isRecord()) {
            return null;
        }
        RecordComponent[] components = parameter.getDeclaringClass().getRecordComponents();
        return parameter.getOwner().getParameterCount() == components.length
                ? components[parameter.getIndex()].getAnnotatedType()
                : null;
    }

    private static Nulls nulls(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class) ? Nulls.DEFAULT : Nulls.FAIL;
    }

    private static boolean isChoice(Class<?> type) {
        // The JDK seals interfaces of its own, which String and the boxed numbers implement.
        return type.isInterface() && type.isSealed() && !type.getName().startsWith("java.");
    }

    private static boolean isChoiceOrCase(Class<?> type) {
        return isChoice(type) || Stream.of(type.getInterfaces()).anyMatch(Conventions::isChoice);
    }
}
