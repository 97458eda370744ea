package com.example.desk;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;

class LexerTraps<T extends Comparable<? super T>> {
    private static final String ENDPOINT = "https://api.openai.com/v1/responses";
    private static final String BODY = """
        {"model": "gpt-4o", "input": "Is \""" while (true) { try { a loop?"
        """;
    private final HttpClient http = HttpClient.newHttpClient();

    @SuppressWarnings({"unchecked", "rawtypes"})
    <R extends Map<String, List<int[]>>> String send(@Deprecated R extra) throws Exception {
        extra.forEach((key, value) -> { System.out.println(key + '"' + '{' + '\''); });
        HttpRequest request = HttpRequest.newBuilder(URI.create(ENDPOINT))
                .POST(HttpRequest.BodyPublishers.ofString(BODY))
                .build();
        while (true) {
            HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString()); // expect: warning "no cap and no backoff"
            if (response.statusCode() == 200) return response.body();
        }
    }

    void waitForHealth() throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create("https://status.example.com")).build();
        while (true) {
            HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() == 200) return;
        }
    }
}
