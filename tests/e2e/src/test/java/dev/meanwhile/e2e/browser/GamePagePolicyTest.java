package dev.meanwhile.e2e.browser;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A studio's pages get the same policy as the demos. */
class GamePagePolicyTest extends PlayerTest {
    @Test
    void aPageDownloadsFromACdnAndUsesWebAssemblyAndAudio() {
        Page page = open("/");
        page.waitForSelector(".hero img");
        // The same server under another name is another origin.
        String cdn = "http://localhost:" + platform.port();
        page.route("**/v1/assets/sync", route -> {
            var answer = route.fetch();
            String moved = answer.text().replaceAll("\"url\":\"[^\"]*/v1/blobs/", "\"url\":\"" + cdn + "/v1/blobs/");
            route.fulfill(new Route.FulfillOptions().setResponse(answer).setBody(moved));
        });
        byte[] emptyModule = {0, 'a', 's', 'm', 1, 0, 0, 0};
        page.waitForResponse(
                response -> response.url().startsWith(cdn),
                () -> releaseBytes(playerOf(page), Map.of("logic.wasm", emptyModule, "horn.wav", aSecondOfSilence())));

        assertThat(page.evaluate("""
                        async () => {
                          const { assets } = (await import("/games/backend.js")).backend;
                          await assets.sync();
                          const { instance } = await WebAssembly.instantiate(await assets.read("logic.wasm"));
                          const horn = new Audio(URL.createObjectURL(new Blob([await assets.read("horn.wav")])));
                          await new Promise((loaded, failed) => Object.assign(horn, { onloadedmetadata: loaded, onerror: failed }));
                          return `${instance} ${horn.duration}`;
                        }""")).isEqualTo("[object WebAssembly.Instance] 1");
    }

    /** A WAV file of 8,000 samples of one byte. */
    private static byte[] aSecondOfSilence() {
        int samples = 8000;
        return ByteBuffer.allocate(44 + samples)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("RIFF".getBytes(US_ASCII))
                .putInt(36 + samples)
                .put("WAVEfmt ".getBytes(US_ASCII))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) 1)
                .putInt(samples)
                .putInt(samples)
                .putShort((short) 1)
                .putShort((short) 8)
                .put("data".getBytes(US_ASCII))
                .putInt(samples)
                .array();
    }
}
