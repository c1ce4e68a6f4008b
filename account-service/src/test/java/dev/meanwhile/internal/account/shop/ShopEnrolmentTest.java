package dev.meanwhile.internal.account.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.platform.assets.Enroller;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.StubServices;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ShopEnrolmentTest {
    private final StubServices neighbours = Accounts.service().neighbours();

    @AfterEach
    void acceptEnrolments() {
        neighbours.on(Enroller.PATH, call -> null);
    }

    @Test
    void aFailedEnrolmentFailsNobodyAndIsMadeAtTheNextVisit() {
        Caller player = Accounts.newGuest().caller();
        int before = neighbours.posted(Enroller.PATH).size();
        neighbours.on(Enroller.PATH, call -> {
            throw Problem.unavailable("database_unavailable", "Try again.");
        });

        player.get("/v1/shop").ok();
        acceptEnrolments();
        player.get("/v1/shop").ok();

        assertThat(neighbours.posted(Enroller.PATH)).hasSize(before + 1);
    }
}
