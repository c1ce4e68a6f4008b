package dev.meanwhile.internal.platform.spool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.internal.platform.problems.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TempSpaceTest {
    private final TempSpace space = new TempSpace(100, 60, "too_many_uploads", "saves");
    private final List<TempFile> files = new ArrayList<>();

    @AfterEach
    void everyByteIsGivenBack() {
        files.forEach(TempFile::close);
        assertThat(space.used()).isZero();
    }

    @Test
    void whoeverHoldsTheMostLosesTheirOldestFile() throws IOException {
        TempFile largest = write("ann", 40);
        TempFile oldest = write("bo", 30);
        TempFile newest = write("bo", 30);

        assertThat(write("cy", 20).readFrom(0)).hasBinaryContent(new byte[20]);

        assertRefused(() -> oldest.write(1));
        assertRefused(() -> oldest.readFrom(0));
        assertThat(space.used()).isEqualTo(90);
        assertThat(largest.readFrom(0)).hasBinaryContent(new byte[40]);
        assertThat(newest.readFrom(0)).hasBinaryContent(new byte[30]);
    }

    @Test
    void nobodyGivesWayToACallerWhoWouldHoldAsMuch() throws IOException {
        write("ann", 40);
        write("bo", 40);
        assertRefused(() -> write("cy", 40));
        assertThat(space.used()).isEqualTo(80);
    }

    @Test
    void finishedFilesAndThoseOfNoCallerKeepTheirRoom() throws IOException {
        write("ann", 50).finish();
        write(null, 50);
        assertRefused(() -> write("cy", 1));
        assertThat(space.used()).isEqualTo(100);
    }

    private TempFile write(@Nullable String caller, int bytes) throws IOException {
        TempFile file = space.open(caller);
        files.add(file);
        file.write(new byte[bytes]);
        return file;
    }

    private static void assertRefused(ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        Problem.class, problem -> assertThat(problem.status()).isEqualTo(503));
    }
}
