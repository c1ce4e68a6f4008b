package dev.meanwhile.internal.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.netty.buffer.Unpooled;
import io.netty.handler.codec.dns.DatagramDnsQuery;
import io.netty.handler.codec.dns.DatagramDnsQueryDecoder;
import io.netty.handler.codec.dns.DatagramDnsResponse;
import io.netty.handler.codec.dns.DatagramDnsResponseEncoder;
import io.netty.handler.codec.dns.DefaultDnsRawRecord;
import io.netty.handler.codec.dns.DnsRecord;
import io.netty.handler.codec.dns.DnsRecordType;
import io.netty.handler.codec.dns.DnsSection;
import io.netty.resolver.dns.DnsAddressResolverGroup;
import io.netty.resolver.dns.DnsNameResolverBuilder;
import io.netty.resolver.dns.SingletonDnsServerAddressStreamProvider;
import java.net.InetSocketAddress;
import java.security.Security;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;
import reactor.netty.Connection;
import reactor.netty.DisposableServer;
import reactor.netty.http.client.HttpClient;
import reactor.netty.http.server.HttpServer;
import reactor.netty.udp.UdpServer;

class DnsTest {
    /** As Docker's DNS gives. */
    private static final int TIME_TO_LIVE_SECONDS = 600;

    private volatile byte lastByteOfAddress = 1;

    @Test
    void aServiceIsFoundAtItsNewAddressLongBeforeDnsSaysToLookAgain() {
        DisposableServer old = serve("127.0.0.1", 0, "old");
        DisposableServer replacement = serve("127.0.0.9", old.port(), "new");
        Connection dns = dnsServer();
        try {
            HttpClient client =
                    clientOfGateway((InetSocketAddress) dns.address()).baseUrl("http://account.test:" + old.port());
            Mono<String> answer =
                    client.get().uri("/").responseContent().aggregate().asString();
            assertThat(answer.block()).isEqualTo("old");

            lastByteOfAddress = 9;

            await().atMost(Duration.ofSeconds(30)).until(answer::block, "new"::equals);
        } finally {
            dns.disposeNow();
            old.disposeNow();
            replacement.disposeNow();
        }
    }

    @Test
    void theJdkWhichFindsNodesAndNeighboursForgetsAsSoon() {
        assertThat(TestGateway.CONTEXT.isRunning()).isTrue();
        assertThat(Security.getProperty("networkaddress.cache.ttl")).isEqualTo("2");
    }

    /** With the gateway's own lifetime for addresses, but asking only the test's server. */
    private static HttpClient clientOfGateway(InetSocketAddress dns) {
        HttpClient gateway = TestGateway.CONTEXT.getBean(HttpClient.class);
        Duration lifetime = gateway.configuration().getNameResolverProvider().cacheMaxTimeToLive();
        return gateway.keepAlive(false)
                .resolver(resolver -> resolver.cacheMaxTimeToLive(lifetime)
                        .searchDomains(List.of())
                        .dnsAddressResolverGroupProvider(
                                (DnsNameResolverBuilder builder) -> new DnsAddressResolverGroup(
                                        builder.nameServerProvider(new SingletonDnsServerAddressStreamProvider(dns)))));
    }

    private static DisposableServer serve(String address, int port, String text) {
        return HttpServer.create()
                .host(address)
                .port(port)
                .handle((request, response) -> response.keepAlive(false).sendString(Mono.just(text)))
                .bindNow();
    }

    private Connection dnsServer() {
        return UdpServer.create()
                .host("127.0.0.1")
                .port(0)
                .doOnBound(server -> server.addHandlerLast(new DatagramDnsQueryDecoder())
                        .addHandlerLast(new DatagramDnsResponseEncoder()))
                .handle((in, out) -> in.receiveObject()
                        .map(query -> answer((DatagramDnsQuery) query))
                        .flatMap(out::sendObject))
                .bindNow();
    }

    private DatagramDnsResponse answer(DatagramDnsQuery query) {
        DnsRecord question = query.recordAt(DnsSection.QUESTION);
        var answer = new DatagramDnsResponse(query.recipient(), query.sender(), query.id());
        answer.addRecord(DnsSection.QUESTION, question);
        if (question.type().equals(DnsRecordType.A)) {
            var address = Unpooled.wrappedBuffer(new byte[] {127, 0, 0, lastByteOfAddress});
            answer.addRecord(
                    DnsSection.ANSWER,
                    new DefaultDnsRawRecord(question.name(), DnsRecordType.A, TIME_TO_LIVE_SECONDS, address));
        }
        return answer;
    }
}
