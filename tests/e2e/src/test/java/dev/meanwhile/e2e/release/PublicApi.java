package dev.meanwhile.e2e.release;

import static java.lang.reflect.Modifier.isProtected;
import static java.lang.reflect.Modifier.isPublic;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;

/** The engine's and the Java SDK's API as a list of facts that a program may rely on, one a line. */
final class PublicApi {
    /** Ends the line of a method that every implementation must have. */
    static final String REQUIRED = " is abstract";

    private PublicApi() {}

    static List<String> facts() {
        return new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .withImportOption(location -> !location.contains("/internal/"))
                        .importPackages("dev.meanwhile.engine", "dev.meanwhile.sdk")
                        .stream()
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(PublicApi::isVisible)
                        .flatMap(type -> factsOf(type).map(fact -> type.getName() + " " + fact))
                        .filter(fact -> !fact.contains(".internal."))
                        .map(fact -> fact.replaceAll("\\b(dev\\.meanwhile|java\\.lang|java\\.util)\\.", ""))
                        .distinct()
                        .sorted()
                        .toList();
    }

    private static Stream<String> factsOf(Class<?> type) {
        var facts = Stream.<String>builder().add(type.isInterface() ? "is an interface" : "is a class");
        if (!Modifier.isFinal(type.getModifiers()) && !type.isSealed()) {
            facts.add("can be extended");
        }
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .forEach(parent -> facts.add("extends " + parent.getTypeName()));
        visible(type.getDeclaredFields())
                .forEach(field -> facts.add(
                        "has " + access(field) + field.getGenericType().getTypeName() + " " + field.getName()));
        visible(type.getDeclaredConstructors())
                .forEach(constructor -> facts.add("has " + access(constructor) + "new" + parameters(constructor)));
        for (Method method : visible(type.getDeclaredMethods()).toList()) {
            String signature = method.getName() + parameters(method);
            facts.add("has " + access(method) + method.getGenericReturnType().getTypeName() + " " + signature);
            if (Modifier.isAbstract(method.getModifiers()) && !type.isSealed()) {
                facts.add(signature + REQUIRED);
            }
        }
        return facts.build();
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (isVisible(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(int modifiers) {
        return isPublic(modifiers) || isProtected(modifiers);
    }

    private static <M extends Member> Stream<M> visible(M[] members) {
        return Stream.of(members).filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic());
    }

    private static String access(Member member) {
        return Modifier.toString(member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC))
                + " ";
    }

    private static String parameters(Executable executable) {
        String generic = executable.toGenericString();
        return generic.substring(generic.indexOf('('));
    }
}
