package dev.meanwhile.games.pong;

import dev.meanwhile.engine.Step;
import org.jspecify.annotations.Nullable;

/** One point, from the pause before the serve until a ball is missed for good. */
final class Rally {

    static final int PAUSE_TICKS = Pong.TICKS_PER_SECOND;

    private static final double WIDEST_SERVE = 0.6;

    Ball ball = new Ball();
    Side receiver = Side.LEFT;
    int hits;

    /** Ticks until the serve. After a miss it already counts toward the next one; with the ball in play it is 0. */
    int serveIn;

    @Nullable
    Miss miss;

    private @Nullable Side lastHitter;

    static Rally servedTo(Side receiver) {
        var rally = new Rally();
        rally.receiver = receiver;
        rally.serveIn = PAUSE_TICKS;
        return rally;
    }

    boolean awaitsServe() {
        return serveIn > 0 && miss == null;
    }

    /** Plays one tick, and returns the side that has lost the point, if one has. */
    @Nullable
    Side play(Seat[] seats, Step step) {
        if (miss != null) {
            return review(miss, seats, step);
        }
        if (serveIn == 0) {
            fly(seats, step);
        } else if (--serveIn == 0) {
            ball.launch(receiver.opposite(), step.random().nextDouble(-WIDEST_SERVE, WIDEST_SERVE), Ball.SERVE_SPEED);
        }
        return null;
    }

    /** The point goes to whoever struck last, or across the court if nobody else has. */
    Side scorer(Side loser) {
        return lastHitter == null || lastHitter == loser ? loser.opposite() : lastHitter;
    }

    private void fly(Seat[] seats, Step step) {
        Side reached = ball.fly(seats.length == 2);
        if (reached == null) {
            return;
        }
        Paddle paddle = seats[reached.seat].paddle;
        if (!strike(ball, reached, paddle, seats, step)) {
            miss = Miss.of(reached, step.tick(), ball, paddle);
            serveIn = PAUSE_TICKS + Miss.MAX_LAG_TICKS;
        }
    }

    private @Nullable Side review(Miss doubted, Seat[] seats, Step step) {
        doubted.paddle().slide(doubted.side());
        if (strike(doubted.ball(), doubted.side(), doubted.paddle(), seats, step)) {
            // The ball goes back to the paddle, so the others lose none of their time to react.
            ball = doubted.ball();
            miss = null;
            serveIn = 0;
            return null;
        }
        ball.coast(1);
        serveIn--;
        return doubted.stands(step.tick()) ? doubted.side() : null;
    }

    private boolean strike(Ball arriving, Side side, Paddle paddle, Seat[] seats, Step step) {
        double slant = paddle.slant(arriving, side);
        if (Math.abs(slant) > 1) {
            return false;
        }
        arriving.bounce(side, slant);
        lastHitter = side;
        hits++;
        for (Seat seat : seats) {
            if (seat.computer) {
                seat.aim = step.random().nextInt(-Paddle.LENGTH / 2, Paddle.LENGTH / 2 + 1);
            }
        }
        return true;
    }
}
