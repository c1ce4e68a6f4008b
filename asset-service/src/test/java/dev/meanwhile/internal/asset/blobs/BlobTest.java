package dev.meanwhile.internal.asset.blobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.asset.releases.Publisher;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class BlobTest extends Studio {
    private static final byte[] FILE = noise(1, 700_000);

    @Test
    void bytesComeBackWholeAndMayBeCachedForEver() {
        String hash = upload(FILE);
        Answer answer = service().anonymous().get("/v1/blobs/" + hash).is(200);

        assertThat(answer.bytes()).isEqualTo(FILE);
        assertThat(answer.header("Cache-Control")).contains("public", "immutable");
        service()
                .anonymous()
                .with("If-None-Match", answer.header("ETag"))
                .get("/v1/blobs/" + hash)
                .is(304);
        service()
                .anonymous()
                .with("If-None-Match", "\"" + hash + "-br\"")
                .get("/v1/blobs/" + hash)
                .is(304);
        assertThat(service().neighbour().get("/internal/blobs/" + hash).bytes()).isEqualTo(FILE);
        admin().put("/admin/v1/blobs/" + hash.toUpperCase(Locale.ROOT), FILE).is(200);
    }

    @ParameterizedTest
    @CsvSource({
        "0-0,0,1",
        "262143-262144,262143,262145",
        "600000-,600000,700000",
        "-5,699995,700000",
        "9-999999,9,700000"
    })
    void aRangeGivesThatPart(String range, int from, int to) {
        Answer answer = service().anonymous().with("Range", "bytes=" + range).get("/v1/blobs/" + upload(FILE));

        assertThat(answer.is(206).bytes()).isEqualTo(Arrays.copyOfRange(FILE, from, to));
        assertThat(answer.header("Content-Range")).isEqualTo("bytes " + from + "-" + (to - 1) + "/700000");
    }

    @Test
    void aRangePastTheEndIsRefusedAndAnUnusableOneIgnored() {
        String url = "/v1/blobs/" + upload(FILE);
        Caller device = service().anonymous();

        Answer past = device.with("Range", "bytes=700000-").get(url);
        past.isProblem(416, "range_not_satisfiable");
        assertThat(past.header("Content-Range")).isEqualTo("bytes */700000");
        device.with("Range", "bytes=0-1,5-6").get(url).is(200);
        device.with("Range", "bytes=nine").get(url).is(200);
        device.with("Range", "bytes=0-1").with("If-Range", "\"other\"").get(url).is(200);
    }

    @Test
    void anEmptyFileIsABlobLikeAnyOther() throws IOException {
        try (InputStream in = download(upload(""))) {
            assertThat(in).isEmpty();
        }
    }

    @Test
    void aPageIsNeverServedAsOne() {
        String page = "<svg onload='alert(1)'/>";
        admin().with("Content-Type", "image/svg+xml")
                .put("/admin/v1/blobs/" + Sha256.of(page), page)
                .is(201);

        Answer answer = service().anonymous().with("Accept", "text/html").get("/v1/blobs/" + Sha256.of(page));

        assertThat(answer.header("Content-Type")).isEqualTo("application/octet-stream");
        assertThat(answer.header("Content-Disposition")).isEqualTo("attachment");
        assertThat(answer.header("X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(answer.header("Content-Security-Policy")).startsWith("sandbox");
    }

    @Test
    void wrongOrOversizedBytesLeaveNothing() {
        String hash = Sha256.of("promised");
        admin().put("/admin/v1/blobs/" + hash, "delivered").isProblem(422, "hash_mismatch");
        admin().put("/admin/v1/blobs/" + upload("known"), "unknown").isProblem(422, "hash_mismatch");
        admin().put("/admin/v1/blobs/abc", "x").isProblem(422, "invalid_hash");
        assertThat(second().admin()
                        .put("/admin/v1/blobs/" + hash, new byte[2000])
                        .isProblem(413, "too_large"))
                .contains("1 KiB");

        service().anonymous().get("/v1/blobs/" + hash).isProblem(404, "blob_not_found");
        assertThat(unfinishedUploads()).isZero();
    }

    @Test
    void racingUploadsOfOneFileAllSucceed() {
        byte[] bytes = noise(2, 600_000);

        assertThat(Concurrently.run(4, n -> upload(bytes))).containsOnly(Sha256.of(bytes));
    }

    @Test
    void anUploadInProgressOutlivesCollectionAndTakesUpOneTransfer() throws IOException {
        String hash = Sha256.of("slow");
        try (var socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(second().url()).getPort())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream()
                    .write(
                            "PUT /admin/v1/blobs/%s HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nContent-Length: 4\r\n\r\nsl"
                                    .formatted(hash, RunningService.ADMIN_KEY)
                                    .getBytes(UTF_8));
            await().until(() -> unfinishedUploads() == 1);

            service().bean(BlobCollector.class).collect();
            second().admin()
                    .put("/admin/v1/blobs/" + Sha256.of("other"), "other")
                    .isProblem(503, "too_many_transfers");
            second().anonymous().get("/v1/blobs/" + upload("other")).is(200);

            socket.getOutputStream().write("ow".getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 201");
        }
    }

    @Test
    void oneOperatorHasHalfOfThePlacesForUploads() {
        var uploads = new TransferSlots("upload", 4, new SimpleMeterRegistry());
        var ann = new Operator("ann", Role.LIVE_OPS);
        uploads.begin(ann);
        uploads.begin(ann);

        assertThatThrownBy(() -> uploads.begin(ann)).hasMessageContaining("One operator may have 2 uploads");
        uploads.begin(new Operator("bob", Role.LIVE_OPS));
        uploads.end(ann);
        uploads.begin(ann);
    }

    @Test
    void downloadsAtTheirLimitLeaveRoomForAnUpload() throws IOException {
        String small = "/v1/blobs/" + upload("small");
        String large = "/v1/blobs/" + upload(new byte[24 << 20]);
        try (var socket = new Socket()) {
            socket.setReceiveBufferSize(4096);
            socket.setSoTimeout(20_000);
            socket.connect(new InetSocketAddress(
                    InetAddress.getLoopbackAddress(), URI.create(second().url()).getPort()));
            socket.getOutputStream().write(("GET " + large + " HTTP/1.1\r\nHost: x\r\n\r\n").getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 200");

            second().anonymous().get(small).isProblem(503, "too_many_transfers");
            second().admin()
                    .put("/admin/v1/blobs/" + Sha256.of("urgent"), "urgent")
                    .is(201);
        }
        await().until(() -> second().anonymous().get(small).status() == 200);
    }

    @Test
    void onlyWhatNothingNeedsIsCollected() {
        String rolledBack = upload("rolled back");
        String shipped = upload("shipped");
        String askedFor = upload("about to be published");
        String oldRules = uploadShop(71);
        String deleted = upload("deleted");
        String stray = upload("stray");
        ship("back", Map.of("a", rolledBack));
        rollOut("back", 0);
        ship("gone", Map.of("b", deleted, "shop.json", oldRules));
        rollOut("gone", 0);
        admin().delete("/admin/v1/releases/gone").is(204);
        admin().put("/admin/v1/builds/ios/7", Map.of("files", Map.of("c", shipped)))
                .ok();
        pass(Duration.ofDays(2));
        assertThat(missing(askedFor)).isEmpty();
        String fresh = upload("fresh");

        service().bean(Publisher.class).dropDeletedFiles();
        service().bean(BlobCollector.class).collect();

        assertThat(missing(rolledBack, shipped, askedFor, oldRules, deleted, stray, fresh))
                .containsExactly(deleted, stray);
    }

    private static InputStream download(String hash) throws IOException {
        return URI.create(service().url() + "/v1/blobs/" + hash).toURL().openStream();
    }

    private static List<String> missing(String... hashes) {
        return texts(admin().post("/admin/v1/blobs/missing", Map.of("hashes", hashes))
                .ok()
                .path("missing"));
    }

    private static int unfinishedUploads() {
        return service()
                .bean(JdbcClient.class)
                .sql("select count(*) from blob where sha256 is null")
                .query(Integer.class)
                .single();
    }
}
