package dev.meanwhile.internal.account.repair;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.Repairer;
import dev.meanwhile.internal.account.saves.Payload;
import dev.meanwhile.internal.account.saves.SaveSettings;
import dev.meanwhile.internal.account.saves.StoredSave;
import dev.meanwhile.internal.account.saves.UploadSpool;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/** Runs any repairer within the limits. Each has places of its own, so one that hangs holds up no other. */
@Component
class RepairerPool {
    /** One repairer's. A task that is cancelled and still running has ignored the time limit. */
    private record Places(Semaphore free, Set<FutureTask<?>> running) {}

    private final Map<String, Places> placesByRepairer = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(daemons("repairer-"));
    private final ProgramRunner programs;
    private final UploadSpool spool;
    private final RepairSettings settings;
    private final DataSize sizeLimit;
    private final MeterRegistry meters;

    RepairerPool(
            ProgramRunner programs,
            UploadSpool spool,
            RepairSettings settings,
            SaveSettings saves,
            MeterRegistry meters) {
        this.programs = programs;
        this.spool = spool;
        this.settings = settings;
        this.meters = meters;
        sizeLimit = saves.size();
    }

    static ThreadFactory daemons(String prefix) {
        var factory = new CustomizableThreadFactory(prefix);
        factory.setDaemon(true);
        return factory;
    }

    /** The bytes that the repairer gives for this save, which may be the same. */
    Payload repair(InstalledRepairer repairer, StoredSave save) throws RepairFailure {
        Timer.Sample started = Timer.start(meters);
        String outcome = "failed";
        try {
            Payload repaired = run(repairer, save, takePlace(repairer));
            outcome = repaired.sha256().equals(save.save().sha256()) ? "unchanged" : "changed";
            return repaired;
        } catch (Problem busy) {
            outcome = "refused";
            throw busy;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Problem.unavailable("stopping", "The service is stopping. Try again.");
        } finally {
            started.stop(meters.timer("meanwhile.repairs", "repairer", repairer.name(), "outcome", outcome));
        }
    }

    private Places takePlace(InstalledRepairer repairer) throws InterruptedException {
        Places places = placesByRepairer.computeIfAbsent(
                repairer.name(),
                name -> new Places(new Semaphore(settings.concurrency(), true), ConcurrentHashMap.newKeySet()));
        if (places.running().stream().filter(FutureTask::isCancelled).count() >= settings.concurrency()) {
            throw Problem.unavailable("repairer_busy", "The repairer is stuck on earlier saves. Try again later.");
        }
        long patience = places.free().getQueueLength() < settings.waiting()
                ? settings.timeLimit().toMillis()
                : 0;
        if (!places.free().tryAcquire(patience, TimeUnit.MILLISECONDS)) {
            throw Problem.unavailable("repairer_busy", "The repairer has too many saves waiting. Try again.");
        }
        return places;
    }

    private Payload run(InstalledRepairer repairer, StoredSave save, Places places)
            throws RepairFailure, IOException, InterruptedException {
        if (repairer instanceof InstalledRepairer.GameClass gameClass) {
            return runClass(gameClass.code(), save, places);
        }
        try {
            return programs.run(((InstalledRepairer.Program) repairer).file(), save.bytes());
        } finally {
            places.free().release();
        }
    }

    private Payload runClass(Repairer code, StoredSave save, Places places)
            throws RepairFailure, IOException, InterruptedException {
        byte[] broken;
        try {
            broken = save.bytes().readAllBytes();
        } catch (IOException | RuntimeException e) {
            places.free().release();
            throw e;
        }
        var task = new FutureTask<>(() -> code.repair(broken));
        places.running().add(task);
        // Java cannot stop a thread, so a class that ignores the interrupt keeps its place until it returns.
        threads.execute(() -> {
            task.run();
            places.running().remove(task);
            places.free().release();
        });
        try {
            return accept(task.get(settings.timeLimit().toMillis(), TimeUnit.MILLISECONDS));
        } catch (TimeoutException e) {
            task.cancel(true);
            throw new RepairFailure(RepairFailure.tooSlow(settings.timeLimit()), "");
        } catch (ExecutionException e) {
            var trace = new StringWriter();
            requireNonNullElse(e.getCause(), e).printStackTrace(new PrintWriter(trace));
            throw new RepairFailure("The repairer threw an exception.", trace.toString());
        }
    }

    private Payload accept(byte @Nullable [] repaired) throws RepairFailure {
        if (repaired == null || repaired.length == 0) {
            throw new RepairFailure("The repairer returned nothing.", "");
        }
        if (repaired.length > sizeLimit.toBytes()) {
            throw new RepairFailure(RepairFailure.tooLarge(sizeLimit), "");
        }
        return spool.receive(new ByteArrayInputStream(repaired));
    }
}
