package dev.meanwhile.e2e;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.File;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.meanwhile");

    private static final String ENGINE = "dev.meanwhile.engine..";
    private static final String GAMES = "dev.meanwhile.games..";

    /** Methods that read the clock or the machine, or that draw on chance that no seed repeats. */
    private static final Pattern IMPURE_CALL = Pattern.compile("java\\.(time\\.\\w+\\.now"
            + "|lang\\.System\\.(currentTimeMillis|nanoTime|getenv|getProperty|out|err)"
            + "|lang\\.(Strict)?Math\\.random|util\\.UUID\\.randomUUID|util\\.Random\\.<init>\\(\\)"
            + "|util\\.Collections\\.shuffle\\(java\\.util\\.List\\)).*");

    @ParameterizedTest
    @CsvSource({
        "engine,",
        "games, engine",
        "sdk, engine",
        "internal.postgres,",
        "internal.platform, engine",
        "internal.tracing, internal.platform",
        "internal.host, internal.platform engine",
        "internal.gateway, internal.platform",
        "internal.account, internal.platform engine",
        "internal.asset, internal.platform engine",
        "internal.city, internal.host internal.platform engine",
        "internal.realtime, internal.host internal.platform engine"
    })
    void arrowsPointOneWay(String module, String uses) {
        String[] allowed = Stream.of((uses == null ? module : module + " " + uses).split(" "))
                .map(name -> "dev.meanwhile." + name + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(allowed[0])
                .should()
                .dependOnClassesThat(resideInAPackage("dev.meanwhile..").and(not(resideInAnyPackage(allowed))))
                .check(CODE);
    }

    @Test
    void theSdkNeedsTheEngineOnlyForOfflinePlay() {
        noClasses()
                .that()
                .haveNameMatching("dev\\.meanwhile\\.sdk\\.(?!LocalRooms|internal\\.rooms\\.BridgeLine).*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(ENGINE)
                .check(CODE);
    }

    @Test
    void gamesUseOnlyTheEnginesPublicApi() {
        noClasses()
                .that()
                .resideInAPackage(GAMES)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.meanwhile..internal..")
                .check(CODE);
    }

    @Test
    void theEngineAndTheGamesNeedNoFramework() {
        classes()
                .that()
                .resideInAnyPackage(ENGINE, GAMES)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(ENGINE, GAMES, "java..", "tools.jackson..", "com.fasterxml..", "org.jspecify..", "")
                .check(CODE);
    }

    @Test
    void theEngineAndTheGamesHaveNoFileNetworkOrThread() {
        DescribedPredicate<JavaClass> outsideWorld = resideInAnyPackage("java.net..", "java.nio.file..", "java.sql..")
                .or(belongToAnyOf(
                        File.class,
                        Thread.class,
                        java.util.Timer.class,
                        Executors.class,
                        CompletableFuture.class,
                        ProcessBuilder.class,
                        Clock.class,
                        ThreadLocalRandom.class,
                        SecureRandom.class));
        noClasses()
                .that()
                .resideInAnyPackage(ENGINE, GAMES)
                .should()
                .dependOnClassesThat(outsideWorld)
                .check(CODE);
    }

    @Test
    void theEngineAndTheGamesHaveNoClockOrUnseededChance() {
        noClasses()
                .that()
                .resideInAnyPackage(ENGINE, GAMES)
                .should()
                .accessTargetWhere(DescribedPredicate.<JavaAccess<?>>describe(
                        "the target is impure",
                        access -> IMPURE_CALL
                                .matcher(access.getTarget().getFullName())
                                .matches()))
                .check(CODE);
    }
}
