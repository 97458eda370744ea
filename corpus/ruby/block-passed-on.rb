require "openai"

module Patience
  def self.call(limit: 3)
    tries = 0
    begin
      yield
    rescue Faraday::Error
      tries += 1
      retry if tries <= limit
      raise
    end
  end
end

class Poet
  def verse(messages)
    patiently { OpenAI::Client.new.chat(parameters: { model: "gpt-4o", messages: messages }) } # expect: info
  end

  def patiently(&block)
    Patience.call(limit: 2, &block)
  end
end
