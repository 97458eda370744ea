import java.sql.*;

// `statement` is JDBC's, and its executeQuery() has no arguments: it is not the Assistant's.
public class Notes {
    ResultSet all(Connection db) {
        for (int attempt = 0; attempt < 3; attempt++) {
            try (PreparedStatement statement = db.prepareStatement("select * from notes")) {
                return statement.executeQuery();
            } catch (SQLException e) {
                continue;
            }
        }
        return null;
    }
}
