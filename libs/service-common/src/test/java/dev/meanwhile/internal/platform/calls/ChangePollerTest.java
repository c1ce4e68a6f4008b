package dev.meanwhile.internal.platform.calls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangePollerTest {
    private final List<Integer> applied = new ArrayList<>();
    private boolean failing;

    private final ChangePoller<Integer, Integer> poller =
            new ChangePoller<>(position -> position == null ? 1 : position + 1, change -> change, change -> {
                if (failing) {
                    throw new IllegalStateException();
                }
                applied.add(change);
            });

    @Test
    void changesThatCouldNotBeAppliedComeAgain() {
        poller.poll();
        failing = true;
        assertThatIllegalStateException().isThrownBy(poller::poll);
        failing = false;
        poller.poll();

        assertThat(applied).containsExactly(1, 2);
    }

    @Test
    void aResetStartsOver() {
        poller.poll();
        poller.reset();
        assertThat(poller.hasPolled()).isFalse();
        poller.poll();

        assertThat(applied).containsExactly(1, 1);
        assertThat(poller.hasPolled()).isTrue();
    }
}
