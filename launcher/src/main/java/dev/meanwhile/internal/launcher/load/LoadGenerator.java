package dev.meanwhile.internal.launcher.load;

import dev.meanwhile.internal.launcher.Failure;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Signs bots in, and keeps each to its schedule whatever the answers do. */
final class LoadGenerator implements AutoCloseable {
    record Plan(String url, Scenario scenario, String type, Script script, double actionsPerSecond) {}

    private record Member(Bot bot, EventLoop loop) {}

    private static final int ARRIVING_AT_ONCE = 8;

    final Measurements measurements = new Measurements();
    private final Plan plan;
    private final Queue<Member> members = new ConcurrentLinkedQueue<>();
    private final EventLoopGroup loops = WebSocketConnector.loops();
    private final ExecutorService signIns = new ThreadPoolExecutor(
            ARRIVING_AT_ONCE,
            ARRIVING_AT_ONCE,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            new DefaultThreadFactory("arrivals", true),
            new ThreadPoolExecutor.DiscardPolicy());

    LoadGenerator(Plan plan) {
        this.plan = plan;
    }

    void gather(int players, IntConsumer progress) {
        List<CompletableFuture<Void>> arrivals = Stream.generate(
                        () -> CompletableFuture.runAsync(this::arrive, signIns))
                .limit(players)
                .toList();
        for (int i = 0; i < players; i++) {
            try {
                arrivals.get(i).join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof Failure failure ? failure : e;
            }
            progress.accept(i + 1);
        }
    }

    /** The bots begin to act one after another, over this time. */
    void begin(Duration ramp) {
        long interval = (long) (1e9 / plan.actionsPerSecond());
        long apart = ramp.toNanos() / members.size();
        long turn = 0;
        for (Member member : members) {
            keepToSchedule(member, turn++ * apart + ThreadLocalRandom.current().nextLong(interval), interval);
        }
    }

    @Override
    public void close() {
        signIns.shutdownNow();
        loops.shutdownGracefully(0, 1, TimeUnit.SECONDS).syncUninterruptibly();
    }

    private void arrive() {
        EventLoop loop = loops.next();
        members.add(new Member(botOf(new Guest(plan.url(), measurements), loop), loop));
    }

    private void keepToSchedule(Member member, long delay, long interval) {
        var due = new AtomicLong(System.nanoTime() + delay);
        Runnable act = () -> {
            long dueNanos = due.getAndAdd(interval);
            measurements.sent(dueNanos);
            member.bot().act(dueNanos);
        };
        member.loop().scheduleAtFixedRate(act, delay, interval, TimeUnit.NANOSECONDS);
    }

    private Bot botOf(Guest guest, EventLoop loop) {
        return switch (plan.scenario()) {
            case CITY -> RestBots.city(guest, plan.type(), plan.script());
            case SAVES -> RestBots.saves(guest);
            case SYNC -> RestBots.sync(guest);
            case PONG, PLAZA, ROOM -> {
                CommandSource commands = plan.scenario() == Scenario.PONG ? new PongCommands() : plan.script();
                var bot = new SocketBot(guest, plan.type(), commands, loop, signIns);
                bot.join();
                yield bot;
            }
        };
    }
}
