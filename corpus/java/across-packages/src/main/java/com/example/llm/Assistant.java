package com.example.llm;

public interface Assistant {
    String answer(String question);
}
