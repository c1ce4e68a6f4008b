package dev.meanwhile.internal.asset.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetTest {
    @ParameterizedTest
    @CsvSource({
        "1.9,,1.10,true",
        "1.10,,1.9,false",
        ",1.9,1.10,false",
        ",1.4,1.4.9,true",
        ",1.4,1.5,false",
        "1.4.0,1.4.0,1.4,true",
        "1.4.1,,1.4,false",
        "1.4.5,1.4,1.4.7,true",
        ",2,v2.1.0-beta+7,true",
        "1.2,1.2.0,1.2(34),true",
        "1.2,1.2.0,1.2.f1/ß #7,true",
        "1.2,1.2.0,1.2.,true",
        "1.2,1.2.0,1.2+0123456789abcdef0123456789abcdef01234567.dirty,true",
        "20260101120000,,20260101120001,true"
    })
    void buildsCompareByNumberAndBoundsAreInclusive(String min, String max, String build, boolean expected) {
        assertThat(new Target(new Target.Terms(null, min, max)).has(new Device("ios", build)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,5", "1..5", "1.99999999999999999999", "beta", "1.2\n3"})
    void aBuildWhoseNumbersAreUnclearIsRefused(String build) {
        assertThatThrownBy(() -> new Device("ios", build)).hasMessageContaining("invalid_build");
    }

    @Test
    void platformsIgnoreCase() {
        var target = new Target(new Target.Terms(List.of("iOS "), null, null));

        assertThat(target.has(new Device("IOS", "1"))).isTrue();
        assertThat(target.has(new Device("android", "1"))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1.10,1.9", "latest,", ",1.x", ",1.4-beta", "1..2,", "99999999999999999999,"})
    void boundsThatMeanNothingAreRefused(String min, String max) {
        assertThatThrownBy(() -> new Target(new Target.Terms(null, min, max))).hasMessageContaining("invalid_build");
    }
}
