package dev.meanwhile.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.function.Function;
import java.util.regex.Pattern;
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
