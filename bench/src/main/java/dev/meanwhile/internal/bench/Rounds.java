package dev.meanwhile.internal.bench;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The rate of one kind of call, and the CPU that it takes, round by round. The service runs in this process. */
final class Rounds {
    static final int COUNT = 5;
    static final int SECONDS = Integer.getInteger("seconds", 3);

    final double[] perSecond = new double[COUNT];
    private final double[] serviceMicros = new double[COUNT];
    private final double[] databaseMicros = new double[COUNT];
    private final double[] gatewayMicros = new double[COUNT];
    private final DurableDatabase database;
    private final Supplier<Clients> connect;
    private final Supplier<Duration> gatewayCpu;

    Rounds(DurableDatabase database, Supplier<Clients> connect) {
        this(database, connect, () -> Duration.ZERO);
    }

    Rounds(DurableDatabase database, Supplier<Clients> connect, Supplier<Duration> gatewayCpu) {
        this.database = database;
        this.connect = connect;
        this.gatewayCpu = gatewayCpu;
    }

    /**
     * Mostly one call at a time, since 32 busy threads leave the JIT compiler almost none of two cores. Bursts come last,
     * with pauses in which it compiles the paths that only a crowd takes.
     */
    void warmUp(int seconds) {
        try (Clients clients = connect.get()) {
            for (int second = 0; second < seconds; second++) {
                clients.callWhile(within(200));
                clients.callWhile(within(800), 1);
            }
            for (int burst = 0; burst < seconds / 2; burst++) {
                clients.callWhile(within(1000));
                database.settle();
            }
        }
    }

    void run(int round) {
        database.settle();
        try (Clients clients = connect.get()) {
            Map<Long, Duration> databaseBefore = database.cpu();
            Duration serviceBefore = serviceCpu();
            Duration gatewayBefore = gatewayCpu.get();
            long start = System.nanoTime();
            long calls = clients.callWhile(within(SECONDS * 1000));
            perSecond[round] = calls * 1e9 / (System.nanoTime() - start);
            serviceMicros[round] = serviceCpu().minus(serviceBefore).toNanos() / 1e3 / calls;
            gatewayMicros[round] = gatewayCpu.get().minus(gatewayBefore).toNanos() / 1e3 / calls;
            databaseMicros[round] = database.cpuSince(databaseBefore).toNanos() / 1e3 / calls;
        }
    }

    void reportCpu(Report report, String what) {
        report.figure(what + ": the service's CPU for each (us)", Report.median(serviceMicros));
        report.figure(what + ": PostgreSQL's CPU for each (us)", Report.median(databaseMicros));
        if (Report.median(gatewayMicros) > 0) {
            report.figure(what + ": the gateway's CPU for each (us)", Report.median(gatewayMicros));
        }
    }

    /** These rounds had ten times the stored data that the usual ones had. */
    void judgeAsTenfold(Report report, String what, Rounds usual) {
        String name = what + " at ten times the data";
        report.atMost(name + ": cost", report.compare(name, "us each", microsEach(), usual.microsEach()), 1.3);
    }

    /** The time that each call takes of the whole machine. */
    private double[] microsEach() {
        return Arrays.stream(perSecond).map(rate -> 1e6 / rate).toArray();
    }

    /** Without the thread that plays the clients. */
    static Duration serviceCpu() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElseThrow()
                .minusNanos(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
    }

    private static BooleanSupplier within(int millis) {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        return () -> System.nanoTime() < end;
    }
}
