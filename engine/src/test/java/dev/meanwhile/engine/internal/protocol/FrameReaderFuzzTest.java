package dev.meanwhile.engine.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.meanwhile.engine.Well;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.world.ClientFrame;

/** Replays the stored inputs. With {@code JAZZER_FUZZ=1} it searches for new ones. */
class FrameReaderFuzzTest {
    private static final FrameReader READER = new FrameReader(WorldType.of(Well.room(new Well())));

    @FuzzTest(maxDuration = "60s")
    void anyBytesGiveACommandOrAShortRefusal(byte[] bytes) {
        ClientFrame frame = READER.read(bytes == null ? new byte[0] : bytes);

        assertThat(frame.id()).isNotNegative();
        if (frame.fault() == null) {
            assertThat(frame.command()).isInstanceOf(Well.Command.class);
        } else {
            assertThat(Json.VIEW.writeValueAsBytes(frame.fault().getMessage())).hasSizeLessThan(2000);
        }
    }
}
