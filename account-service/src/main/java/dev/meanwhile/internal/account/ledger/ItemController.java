package dev.meanwhile.internal.account.ledger;

import dev.meanwhile.internal.platform.assets.ServedAssets;
import dev.meanwhile.internal.platform.assets.Shop;
import dev.meanwhile.internal.platform.web.Page;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.SqlArrayValue;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A name needs no declaration, so a typo in a grant would make a new currency. This lets a tool ask first. */
@RestController
class ItemController {
    // Skips through the index from one name to the next, however many players hold each.
    private static final String ALIKE = """
            with recursive held(item) as (
                select ''::text
                union all
                select (select min(item) from balance
                        where rtrim(lower(item), 's') = rtrim(lower(:name), 's') and item > held.item)
                from held where held.item is not null)
            select item from held where item <> ''
            union
            select item from unnest(:sold) item where rtrim(lower(item), 's') = rtrim(lower(:name), 's')
            order by item""";

    private final JdbcClient jdbc;
    private final ServedAssets assets;

    ItemController(JdbcClient jdbc, ServedAssets assets) {
        this.jdbc = jdbc;
        this.assets = assets;
    }

    @GetMapping("/admin/v1/items")
    Page<String> alike(@RequestParam String like) {
        Object[] sold = assets.parsed(Shop.ASSET, null).offers().stream()
                .flatMap(offer -> Stream.concat(offer.price().keySet().stream(), offer.gives().keySet().stream()))
                .toArray();
        List<String> names = jdbc.sql(ALIKE)
                .param("name", like)
                .param("sold", new SqlArrayValue("text", sold))
                .query((row, number) -> row.getString(1))
                .list();
        return Page.all(names);
    }
}
