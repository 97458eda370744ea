require "faraday"

module Llm
  class Gateway
    ENDPOINT = "https://api.openai.com/v1/chat/completions".freeze

    def complete(body)
      JSON.parse(Faraday.post(ENDPOINT, body.to_json).body)
    end
  end
end
