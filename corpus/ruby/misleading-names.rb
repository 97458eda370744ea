require "openai"

CLIENT = OpenAI::Client.new

def ask_user(text)
  { model: "gpt-4o", messages: [{ role: "user", content: text }] }
end

def should_retry?(_attempts)
  true
end

def exponential_backoff(attempt)
  warn "attempt #{attempt}"
end

def ollama_fallback(text, attempts = 0)
  CLIENT.chat(parameters: ask_user(text)) # expect: warning
rescue Faraday::Error
  attempts += 1
  retry if should_retry?(attempts)
end

def retry_forever(parameters)
  3.times do |page|
    return CLIENT.chat(parameters: parameters) # expect: info "up to 3 attempts"
  rescue Faraday::Error
    exponential_backoff(page)
  end
end
