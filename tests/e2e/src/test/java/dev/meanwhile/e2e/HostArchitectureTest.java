package dev.meanwhile.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HostArchitectureTest {
    private static final String HOST = "dev.meanwhile.internal.host";
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(HOST);

    private static final Pattern PAST_THE_RUNTIME = Pattern.compile("java\\.(time\\.(Clock\\.|\\w+\\.now)"
            + "|lang\\.System\\.(currentTimeMillis|nanoTime)|lang\\.Thread\\.(sleep|start)"
            + "|util\\.UUID\\.randomUUID|security\\.SecureRandom|util\\.concurrent\\.(Executors|locks\\.LockSupport"
            + "|CompletableFuture\\.(join|get|orTimeout))).*");

    private record Slicing(String getDescription, Function<JavaClass, String> name) implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            return type.getName().startsWith(HOST) ? SliceIdentifier.of(name.apply(type)) : SliceIdentifier.ignore();
        }
    }

    @Test
    void noPackagesFormACircle() {
        slices().assignedFrom(new Slicing("packages", JavaClass::getPackageName))
                .should()
                .beFreeOfCycles()
                .check(CODE);
    }

    @Test
    void noClassesFormACircle() {
        var outermost = new Slicing("top-level classes", type -> type.getName().replaceFirst("\\$.*", ""));
        slices().assignedFrom(outermost).should().beFreeOfCycles().check(CODE);
    }

    /** Java 17 has no switch on types, which would see to this. Waking and unloading ask nothing of a dispatch. */
    @Test
    void everyInputIsDispatched() {
        List<String> dispatched = Stream.of(".live.LiveWorld", ".stored.Dispatcher")
                .flatMap(name -> CODE.get(HOST + name).getInstanceofChecks().stream())
                .filter(check -> check.getOwner().getName().equals("dispatch"))
                .map(check -> check.getRawType().getSimpleName())
                .toList();

        assertThat(CODE.get(HOST + ".world.Input").getAllSubclasses())
                .filteredOn(JavaClass::isRecord)
                .map(JavaClass::getSimpleName)
                .filteredOn(name -> !dispatched.contains(name))
                .containsExactlyInAnyOrder("Wake", "Unload");
    }

    @Test
    void worldsGetTimeThreadsAndChanceOnlyFromTheRuntime() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..runtime", "..sockets", "..store")
                .should()
                .accessTargetWhere(DescribedPredicate.<JavaAccess<?>>describe(
                        "the target differs from run to run",
                        access -> PAST_THE_RUNTIME
                                .matcher(access.getTarget().getFullName())
                                .matches()))
                .check(CODE);
    }

    @Test
    void worldsKnowNeitherSqlNorNetty() {
        noClasses()
                .that()
                .resideInAnyPackage("..world", "..live", "..stored")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.springframework.jdbc..", "io.netty..")
                .check(CODE);
    }
}
