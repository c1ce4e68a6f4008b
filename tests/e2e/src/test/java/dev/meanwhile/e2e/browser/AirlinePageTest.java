package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;

class AirlinePageTest extends GamesTest {
    @Test
    void anAirlineQueuesOrdersUndoesOneAndSeesTheResults() {
        Page page = open("/#/airline");
        assertThat(button(page, "Find rivals")).isVisible();
        inspect(page, "games-airline-lobby");
        button(page, "Play the computer").click();
        bid(page, "London", 200_000);
        bid(page, "Paris", 200_000);
        buttonWith(page, "Buy a propeller plane").click();
        button(page, "Open route").click();
        buttonWith(page, "Buy a jet").click();
        button(page, "Undo").click();

        assertThat(page.locator(".orders li")).hasText(new String[] {
            "Bid 200,000 at London", "Bid 200,000 at Paris", "Buy a propeller plane", "Fly Paris – London"
        });
        doubleClick(button(page, "End my turn"));
        assertThat(page.getByLabel("Results of turn 1")).containsText("passengers");
        inspect(page, "games-airline");

        page.setViewportSize(375, 720);
        page.reload();
        assertThat(heading(page, "Turn 2 of 12")).isVisible();
        assertThat(page.getByLabel("Results of turn 1")).containsText("won a slot at London for 200,000");
        inspect(page, "games-airline-phone");
    }

    @Test
    void rivalsAreAwaitedAnEmptyTurnIsTakenBackAndResultsOutlastALostConnection() {
        closeRooms("airline");
        Page ann = openOnPhone("/#/airline");
        button(ann, "Find rivals").tap();
        assertThat(heading(ann, "No rivals yet")).isVisible();
        inspect(ann, "games-airline-alone-phone");
        Page bob = open("/#/airline");
        button(bob, "Find rivals").click();
        assertThat(heading(ann, "No rivals yet")).isHidden();

        button(ann, "End my turn").tap();
        button(ann, "Undo").tap();
        assertThat(button(ann, "End my turn")).isEnabled();
        bid(ann, "London", 1);
        bid(ann, "Paris", 1);
        buttonWith(ann, "Buy a propeller plane").tap();
        button(ann, "Open route").tap();
        button(ann, "End my turn").tap();
        String room = "/admin/v1/rooms/" + roomId(ann);
        String annsDesk = "/state/desks/" + playerId(ann);
        ann.waitForCondition(() -> {
            var desk = platform.admin().get(room).ok().at(annsDesk);
            return desk.path("ready").asBoolean() && desk.path("orders").size() == 4;
        });
        expectError("ERR_INTERNET_DISCONNECTED");
        ann.context().setOffline(true);
        assertThat(ann.getByText("Connection lost")).isVisible();
        int onOffer =
                platform.admin().get(room).ok().at("/view/airports/LHR/onOffer").asInt();
        for (int slot = 0; slot < onOffer; slot++) {
            bid(bob, "London", 2);
        }
        button(bob, "End my turn").click();
        assertThat(heading(bob, "Turn 2 of 12")).isVisible();

        ann.context().setOffline(false);
        String failure = "Not carried out: Fly Paris – London";
        assertThat(ann.getByLabel("Results of turn 1")).containsText(failure);
        button(ann, "End my turn").tap();
        button(bob, "End my turn").click();
        assertThat(heading(bob, "Turn 3 of 12")).isVisible();
        ann.reload();
        assertThat(ann.getByText(failure)).isVisible();
        inspect(ann, "games-airline-earlier-phone");
        closeRooms("airline");
    }

    @Test
    void aFinishedGameIsFoundAgain() {
        Page page = openOnPhone("/");
        playerId(page);
        withBackend(
                page,
                "backend.rooms.join('airline', {options: {computers: 1, turns: 1}}).then((room) => room.close())");
        link(page, "Airline").tap();
        page.getByText("Carry on the game").tap();
        bid(page, "Rome", 500);
        button(page, "End my turn").tap();
        assertThat(button(page, "Play again")).isVisible();
        String outcome = page.locator(".overlay h2").innerText();

        button(page, "Play again").tap();
        assertThat(page.getByText("See how the game")).isVisible();
        inspect(page, "games-airline-lobby-phone");
        page.getByText("See how the game").tap();

        assertThat(page.locator(".overlay h2")).hasText(outcome);
        assertThat(page.getByLabel("Results of turn 1")).containsText("won a slot at Rome for 500");
        inspect(page, "games-airline-over-phone");
    }

    private static void bid(Page page, String airport, int amount) {
        button(page, airport).press("Enter");
        assertThat(heading(page, airport)).isVisible();
        page.getByLabel("My bid").fill(String.valueOf(amount));
        button(page, "Bid for a slot").click();
    }
}
