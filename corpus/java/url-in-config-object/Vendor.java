@lombok.Data
public class Vendor {
    public String url;

    Vendor(Builder builder) { this.url = builder.url; }

    public static class Builder {
        private String url = "https://llm.example.com/v1/chat/completions";
    }
}
