import okhttp3.*;

public class Asker {
    Response ask(Settings settings, List<Turn> turns) {
        for (int left = 4; left > 0; left--) {
            Vendor vendor = settings.getVendor();
            Map<String, Object> fields = new HashMap<>();
            fields.put("model", settings.getModel());
            fields.put("messages", turns);
            fields.put("temperature", 0.2);
            String text = GSON.toJson(fields);
            RequestBody body = RequestBody.create(JSON, text);
            Request request = new Request.Builder().url(vendor.getUrl()).post(body).build();
            try {
                return settings.getClient().newCall(request).execute(); // expect: info
            } catch (IOException e) {
                report(e);
            }
        }
        return null;
    }
}
