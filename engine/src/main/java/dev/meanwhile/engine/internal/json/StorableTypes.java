package dev.meanwhile.engine.internal.json;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.AbstractDeserializer;
import tools.jackson.databind.deser.ValueInstantiator;
import tools.jackson.databind.deser.bean.BeanDeserializerBase;

/** Finds a part of a state that could not be read back, even if it is empty when a game starts. */
public final class StorableTypes {
    private final Set<JavaType> seen = new HashSet<>();

    private StorableTypes() {}

    /** Throws {@link IllegalArgumentException} with the field and the remedy. */
    public static void check(JavaType state) {
        new StorableTypes().check(state, "it");
    }

    private void check(JavaType type, String place) {
        Class<?> raw = type.getRawClass();
        if (type.isEnumType() || JsonNode.class.isAssignableFrom(raw) || choosesItsOwnForm(raw) || !seen.add(type)) {
            return;
        }
        if (type.isMapLikeType()) {
            checkKey(type.getKeyType(), place);
        }
        if (type.isContainerType() || type.isReferenceType()) {
            check(type.getContentType(), place);
        } else if (raw.isInterface() && raw.isSealed() && !isFromJdk(raw)) {
            for (Class<?> choice : raw.getPermittedSubclasses()) {
                check(Json.STATE.getTypeFactory().constructSpecializedType(type, choice), place);
            }
            return;
        } else {
            checkFields(type);
        }
        checkReadable(type, place);
    }

    private void checkFields(JavaType type) {
        for (JavaType owner = type; !isFromJdk(owner.getRawClass()) && !owner.isInterface(); ) {
            for (Field field : owner.getRawClass().getDeclaredFields()) {
                if (isStored(field) && !hasAnnotation(field, "JsonIgnore|JsonDeserialize|JsonTypeInfo")) {
                    check(
                            Json.STATE.getTypeFactory().resolveMemberType(field.getGenericType(), owner.getBindings()),
                            owner.getRawClass().getSimpleName() + "." + field.getName());
                }
            }
            owner = owner.getSuperClass();
        }
    }

    private static void checkKey(JavaType key, String place) {
        Class<?> raw = key.getRawClass();
        boolean readable;
        try {
            Json.STATE._deserializationContext().findKeyDeserializer(key, null);
            // Any other key is written by toString, which is seldom what its constructor reads.
            readable = key.isEnumType() || choosesItsOwnForm(raw) || (isFromJdk(raw) && raw != Object.class);
        } catch (JacksonException e) {
            readable = false;
        }
        if (!readable) {
            throw new IllegalArgumentException(place + " is a map with keys of type " + raw.getSimpleName()
                    + "; use text, numbers or an enum as keys");
        }
    }

    private static void checkReadable(JavaType type, String place) {
        Class<?> raw = type.getRawClass();
        String holds = place + " holds the type " + raw.getSimpleName();
        ValueDeserializer<?> reader;
        try {
            reader = Json.STATE._deserializationContext().findNonContextualValueDeserializer(type);
        } catch (JacksonException e) {
            throw new IllegalArgumentException(holds + ", which cannot be read: " + e.getOriginalMessage(), e);
        }
        if (raw == Object.class || reader instanceof AbstractDeserializer) {
            throw new IllegalArgumentException(
                    holds + ", which does not say what class to read back; use a sealed interface or one class");
        }
        if (reader instanceof BeanDeserializerBase && isFromJdk(raw)) {
            throw new IllegalArgumentException(holds + ", which has no form in JSON; keep plain data in the state");
        }
        if (reader instanceof BeanDeserializerBase bean && !makesObjects(bean.getValueInstantiator())) {
            throw new IllegalArgumentException(holds
                    + ", which cannot be constructed; use a record, or a static class with a constructor that takes"
                    + " nothing");
        }
    }

    private static boolean makesObjects(ValueInstantiator maker) {
        return maker.canCreateUsingDefault() || maker.canCreateFromObjectWith();
    }

    private static boolean isStored(Field field) {
        int modifiers = field.getModifiers();
        return !Modifier.isStatic(modifiers) && !Modifier.isTransient(modifiers) && !field.isSynthetic();
    }

    private static boolean isFromJdk(Class<?> type) {
        return type.isPrimitive() || type.getModule().isNamed();
    }

    /** Whoever tells Jackson how to write a class is trusted to have told it how to read it. */
    private static boolean choosesItsOwnForm(Class<?> type) {
        return hasAnnotation(type, "JsonDeserialize|JsonTypeInfo")
                || Stream.concat(Stream.of(type.getDeclaredFields()), Stream.of(type.getDeclaredMethods()))
                        .anyMatch(member -> hasAnnotation(member, "JsonValue|JsonKey|JsonCreator"));
    }

    private static boolean hasAnnotation(AnnotatedElement element, String names) {
        return Stream.of(element.getAnnotations())
                .anyMatch(one -> one.annotationType().getSimpleName().matches(names));
    }
}
