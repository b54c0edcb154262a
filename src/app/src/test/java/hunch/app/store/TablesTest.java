package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What export, merge and repair take for granted of every table. */
class TablesTest {
    static List<Named<Table>> tables() {
        return Tables.ALL.stream().map(table -> Named.of(table.name(), table)).toList();
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aKeyKeepsARowFromArrivingTwiceAndAColumnSaysWhoseItIs(Table table) throws SQLException {
        try (Sql sql = Sql.inMemory()) {
            table.create(sql);

            assertThat(sql.number("SELECT count(*) FROM pragma_table_info(?) WHERE pk", table.name())
                            + sql.number("SELECT count(*) FROM pragma_index_list(?) WHERE \"unique\"", table.name()))
                    .isPositive();
            assertThat(Schema.columns(sql, table.name()).contains("player")).isEqualTo(table.isPersonal());
        }
    }
}
